## Outside engines

reason-engine_wrong_game = 外部引擎不能下 { $game }。
reason-engine_no_path = 请写上引擎的路径，如 engine:/opt/pikafish。
reason-engine_missing = 找不到引擎“{ $path }”。
reason-engine_cannot_run = 引擎“{ $path }”无法运行：{ $cause }
reason-engine_mute = “{ $path }”对 UCI 和 UCCI 都没有回应。
reason-engine_crashed = 引擎“{ $path }”意外退出（{ $status }）。
reason-engine_hung = 引擎“{ $path }”过了 { $seconds } 秒还没有回应。
reason-engine_illegal = 引擎“{ $path }”走了不合规则的着法：{ $move }。
reason-engine_slow = 用时已过半，引擎“{ $path }”还没有启动好。
reason-engine_stopped = 引擎“{ $path }”已停止。

## Matches

usage-match = 让两个电脑互相对战
usage-entrant = random、1 到 5、象棋的 g1 到 g12、基准程序的名字，或 engine:路径
usage-match-games = 下多少局；双方轮流换边
usage-move-ms = 每步的时间，单位为毫秒
usage-b-move-ms = 另行指定 B 方每步的时间
usage-seed = 随机种子，决定开局、布局和抽签
usage-patience = 引擎超时多少秒算作卡死
match-progress = 第 { $n }/{ $games } 局，第 { $plies } 步
match-counts = { $wins } 胜 { $draws } 和 { $losses } 负
match-game = { $n }/{ $games }  A 坐 { $seat } 号位，{ $outcome ->
    [win] 胜
    [loss] 负
    *[draw] 和
    }（{ $why }）{ $plies ->
    [0] {""}
    *[other] ，共 { $plies } 步
    }。目前 A { $counts }。
match-ending = { $why }：A { $counts }
match-side = { $side }（{ $name }）：平均每步 { $mean } 毫秒，最长 { $longest } 毫秒，违规着法 { $illegal } 次
match-score = A { $counts }，得分率 { $score }% ± { $margin }%（置信度 95%，种子 { $seed }）
reason-match_stopped = 对战没有下完就被中止了。
ending-illegal_move = 走法违规
ending-engine_crashed = 引擎崩溃
ending-engine_hung = 引擎卡死
ending-too_long = 一小时仍未分胜负

## Choosing a computer player

bot-name-engine = 外部引擎
bot-engine-lettered = 引擎{ $letter }
computer-play = 人机对战
computer-play-tip = 马上和电脑来一局{ $game }
computer-strength = 难度：{ $level }
computer-level = { $level } 级 { $name }
computer-name-1 = 入门
computer-name-2 = 业余
computer-name-3 = 熟手
computer-name-4 = 高手
computer-name-5 = 大师
computer-about-1 = 经常看漏，适合新手练手。
computer-about-2 = 看得出简单的威胁，但还会犯错。
computer-about-3 = 能算几步，随手棋会被它抓住。
computer-about-4 = 很少失误，适合经常下棋的人。
computer-about-5 = 全力以赴，毫不留情。
computer-level-title = 电脑的难度
computer-seat-title = 请电脑入座
computer-everywhere = 坐满所有空位
computer-engine = 象棋改用外部引擎
computer-engine-about = 支持 UCI 或 UCCI 的引擎都可以，比如皮卡鱼。它会在这台电脑上运行，请只选信得过的程序。
computer-path = 引擎程序的路径
computer-browse = 浏览…
computer-no-file = 这个路径上没有文件。
computer-takes-over = { $why }改由兰亭的电脑接着下。

## Against the computer

table-seat-bot = 加电脑
table-hint = 提示
table-open = 对同学开放
table-open-tip = 这张桌现在只有你看得到。点一下，它就会出现在大厅里。
table-opened = 棋桌已出现在大厅，桌号 { $code }。同学可以来观战，两局之间也可以入座。
table-engine-title = 引擎出了问题
junqi-hint-pass = 提示：跳过
terminal-hint = 提示：move { $text }
reason-hint_forbidden = 只有人机对战才能用提示。

## Help

help-computer = 人机对战
help-solo-title = 和电脑下
help-solo =
    在大厅点“人机对战”，马上开局。点它旁边的箭头可以换游戏，或选难度：象棋有十二档，其他游戏有五级。象棋赢了一局或者连输两局，兰亭会建议你换哪一档。四国军棋要先布阵，队友和两个对手都是电脑。
    这样的对局不计时，别人也看不到；点“对同学开放”，棋桌才会出现在大厅里。
help-hints-title = 提示和悔棋
help-hints = 没有别人一起下时，点“提示”会在棋盘上标出一步好棋，“悔棋”不用商量，也不限次数。四国军棋不能悔棋，提示也不会偷看暗子。用过几次提示和悔棋，都会记在棋谱里。
help-bots-title = 人不够时
help-bots = 两局之间，桌主可以点空位上的“加电脑”，不要了就点“请离座位”。电脑不会偷看暗子。悔棋和重来它都会答应。求和时它听大家的；只有你一个人和电脑下时，对手要看局势。
help-engine-title = 外部象棋引擎
help-engine = 选难度的地方也可以填一个 UCI 或 UCCI 引擎的路径，比如皮卡鱼。引擎崩溃、卡死或走了违规的着法时，兰亭会说明原因，并让 5 级电脑接着下。
