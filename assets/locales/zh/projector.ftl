## The projector

usage-projector = 直接打开大屏，显示一场比赛（不报名）；不写比赛则显示大厅里的棋桌
usage-projector-tournament = 比赛的编号、号码或地址
projector-title = 大屏
projector-auto = 自动
projector-entrants = 报名
projector-pairings = 对阵
projector-boards = 棋盘
projector-standings = 名次
projector-podium = 领奖台
projector-lag = 延迟回合
projector-lag-of =
    { $count ->
        [0] 无
       *[other] { $count }
    }
projector-previous = 上一页
projector-next = 下一页
projector-phones = 手机加入
projector-leave = 退出大屏

projector-entering = 报名中
projector-round = 第 { $round } / { $rounds } 轮
projector-over = 比赛结束
projector-lagging = 延迟 { $count } 回合
projector-open = 还有 { $count } 台
projector-code = 比赛号 { $code }
projector-page = { $page } / { $pages } 页
projector-lost = 正在等待组织者的电脑……
projector-seeking = 正在寻找比赛
projector-no-games = 虚位以待
projector-soon = 对局一开始，就会出现在这里。
projector-paused = 比赛暂停
projector-clocks-stand = 棋钟已停，请等候通知

projector-board = { $number } 台
projector-gathering = 等待开局
projector-adrift = 正在重连
projector-away = 不在
projector-lot =
    { $points ->
        [2] 胜
        [1] 和
       *[other] 负
    }

projector-entered = 已报名 { $count } 人
projector-scan-enter = 手机扫码报名
projector-scan-watch = 手机扫码观战
projector-scan-play = 手机扫码来下棋
projector-by-computer = 电脑：在大厅点这场比赛，或输入
projector-real-board = 实体棋盘
projector-forfeit = 弃权
projector-replay = 加赛
projector-congratulations = 金榜题名
projector-sharing = { $count } 人并列
projector-seal =
    { $place ->
        [1] 冠军
        [2] 亚军
       *[other] 季军
    }
