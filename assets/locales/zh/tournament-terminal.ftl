usage-tournament = 办一场比赛，或报名参加
usage-tournament-host = 办一场比赛，本机为每一台当裁判
usage-tournament-join = 报名，每轮自动入座
usage-tournament-resume = 继续自己办的比赛，或回到已报名的比赛
usage-tournament-list = 列出办过和参加过的比赛及名次
usage-tournament-title = 比赛名称
usage-tournament-target = 比赛的 id、号码或地址
usage-tournament-watch = 只看，不报名
usage-system = 赛制：积分编排、循环赛或淘汰赛
usage-rounds = 轮数；不填则在开赛时按人数定
usage-twice = 双循环
usage-tie-breaks = 同分时依次比较什么，用逗号分开
usage-bye-points = 积分编排赛轮空得几分：0、1 或 2（默认）
usage-team-size = 团体成绩取每队前几名（默认 3）
usage-vetted = 报名须经组织者同意
usage-play = 组织者也参赛
usage-class = 班级或宿舍，用于团体成绩
terminal-tournament = { $title }（{ $game }，{ $system }）。号码 { $code }，地址 { $address }。输入 help 看命令。
terminal-tournament-row = 比赛：{ $system }，{ $players } 人
terminal-tournament-rounds = 共 { $rounds } 轮。
terminal-tournament-lost = 暂时连不上组织者的电脑，正在重试。
terminal-tournament-back = 已重新连上组织者的电脑。
terminal-tournament-exported = 已导出到 { $file }。
terminal-tournament-unfinished = 未结束
terminal-tournament-finished = 已结束
terminal-tournament-place = 第 { $place } 名
terminal-no-tournaments = 还没有办过或参加过比赛。
terminal-announcement = 【通知】{ $text }
terminal-entrants = 已报名 { $count } 人：{ $names }
terminal-pairs = { $count } 对搭档：{ $names }
terminal-entrants-waiting = { $count } 人等待同意：{ $names }
terminal-entrants-withdrawn = { $count } 人已退赛：{ $names }
terminal-round = 第 { $round } 轮（共 { $rounds } 轮）
terminal-board = 第 { $board } 台  { $first } 对 { $second }  { $note }
terminal-bye = 轮空：{ $name }
terminal-real-board = （实体棋盘）
terminal-faster-replay = （和棋，换先加赛快棋）
terminal-sudden-death = （决胜局：和棋算后手胜）
terminal-standing = { $name }  { $points } 分  对手分 { $opponents }  胜 { $wins }
reason-tournament_name_taken = 比赛里已经有{ $name }了。
reason-tournament_no_name = 比赛里没有叫“{ $name }”的人。
reason-tournament_no_board = { $name }本轮没有对局。
reason-tournament_own_game = 你本轮的棋还没下完。
reason-tournament_not_at_table = “{ $text }”不是比赛的命令，而你现在不在棋桌上。输入 help 看命令。
reason-tournament_format = 不知道 { $path } 该用什么格式。请以 .csv、.html 或 .pgn 结尾。
reason-no_tournament_to_resume = 没有可以继续的比赛。
tournament-commands = 每行一条命令：
      standings                    看名次
      watch BOARD                  看某一台
      withdraw | enter             退赛，报名
      skip | unskip                下一轮请假，销假
      class TEXT                   填班级或宿舍
      partner NAME                 军棋选搭档
      export FILE                  导出 .csv、.html 或 .pgn
      ready, move, resign …        在棋桌上照常使用
      quit                         退出程序，之后可用 resume 回来
    组织者还可以：
      add NAME | import FILE       加一位下实体棋的人，导入名单
      admit NAME | withdraw NAME   同意报名，让某人退赛
      class NAME, TEXT             替某人填班级
      partner NAME, NAME           指定搭档
      start                        编排并开始下一轮
      result BOARD 1-0|0-1|draw    登记或改正结果；0-0 双方弃权，replay 重赛
      forfeit NAME                 判未到场的人弃权
      swap NAME, NAME              对调两人的位置
      pair NAME, NAME              给没有对手的两人加一台
      announce TEXT                向每一台发通知
      pause | unpause              暂停，继续
      time SECONDS [BOARD|NAME]    加时
      rounds N | finish            改轮数，就此结束
