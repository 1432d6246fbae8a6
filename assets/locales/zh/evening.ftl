# Queueing, swapping seats and the rest of an evening at one table
notice-switched = 桌主换成了{ $game }，请重新准备
notice-layout-known = { $name } 刚才做对家时看过你的布阵，现在是对手了，建议改一改
incident-queued = { $name } 开始排队
incident-seated = 轮到 { $name } 上桌了
incident-made-way = { $name } 下台，{ $other } 上台攻擂
incident-asked-swap = { $name } 想和 { $other } 换座
incident-declined-swap = { $name } 不想和 { $other } 换座
incident-swapped = { $name } 和 { $other } 换了座位
incident-asked-behind = { $name } 想坐到 { $other } 身后看棋
incident-declined-behind = { $name } 没让 { $other } 看自己的棋
incident-let-behind = { $other } 坐到了 { $name } 身后
incident-entrusted = { $name } 托管了
incident-took-over = { $name } 取消了托管
whisper-line = ［对家］{ $text }
queue-line = 排队：{ $names }
score-match = 总比分：{ $left } { $one } : { $other } { $right }{ $draws ->
        [0] {""}
       *[other] （和 { $draws } 局）
    }
score-us = 我方
score-them = 对方
score-each = { $name } { $wins }胜{ $draws ->
        [0] {""}
       *[other] { $draws }和
    }{ $losses }负
score-line = 战绩：{ $scores }
score-streak = 擂主 { $name } { $count } 连胜
rating-change = { $kind ->
        [points] 积分
       *[rating] 等级分
    } { $score }（{ $change }）
terminal-ally-layout = 对家 { $name } 的布阵：{ $cells }
terminal-answer-swap = 输入 swap { $seat } 同意，swap no 拒绝。
terminal-answer-behind = 输入 behind yes { $name } 同意，behind no { $name } 拒绝。
terminal-may-queue = 输入 queue 排队等座。
reason-queue_seated = 你已经有座位了。
reason-queue_full = 排队的已经有 { $most } 人了。
reason-swap_own_seat = 这就是你的座位。
reason-behind_forbidden = 这桌不能坐到别人身后看棋。
reason-behind_nobody = 这个座位上没有正在下棋的人。
reason-behind_playing = 自己还在下，不能看别人的棋。
reason-behind_seen = 你已经看得到这一家的棋了。
reason-behind_one_side = 一局里只能看同一方的棋。
reason-behind_declined = { $name } 这局已经拒绝过你了。
reason-behind_computer = 这一方有真人，电脑不能替他答应。
reason-behind_full = 这局申请看棋的已经有 { $most } 人次了。
reason-whisper_forbidden = 这桌没开对家私聊。
reason-whisper_unheard = 对家不在，或者是电脑，收不到私聊。
reason-draft_forbidden = 布阵只能给双明的对家看。
reason-entrust_forbidden = 这种棋不能托管。
reason-switch_one_screen = 这种游戏不能两个人在一块屏幕上玩。
queue-offer = 现在排队是第 { $place } 位。{ $custom ->
        [winner] 这桌是擂台，输的人下台，排队的人依次上。
       *[free] 有座位空出来就自动入座，等的时候可以观战。
    }
queue-waiting = 你排在第 { $place } 位，轮到时自动入座。
