# A tournament's page: what happens to this phone now, and what follows.
phone-now-open = 现在可以报名
phone-then-open = 报名后，每轮开始时会自动带你入座。也可以只观战。
phone-now-entering = 正在报名……
phone-then-entering = 等{ $name }的电脑确认。
phone-now-closed = 报名已截止，你在观战
phone-then-closed = 点一台对局就能看棋。
phone-now-entered = 报名成功，等待开赛
phone-then-entered = 开赛时会自动带你入座。锁屏时收不到提醒。
phone-now-unadmitted = 等待组织者同意
phone-then-unadmitted = { $name }同意后，你就参赛了。
phone-now-single = 你还没有搭档
phone-then-single = 选一位搭档，或者等下一位报名的人。没有搭档不能上场。
phone-now-deserted = 你的搭档已退赛
phone-then-deserted = 搭档回来之前不会给你排对阵。
phone-now-board = 第 { $round } 轮：你在第 { $board } 台
phone-then-board = 你是{ $side }，对手是{ $opponent }。
phone-now-replay = 和棋了，在第 { $board } 台加赛
phone-then-replay = 交换先后，用时更短。你是{ $side }，对手是{ $opponent }。
phone-now-real = 第 { $round } 轮：请到第 { $board } 台用实体棋盘下
phone-then-real = 你是{ $side }，对手是{ $opponent }。下完把结果告诉{ $name }。
phone-now-bye = 第 { $round } 轮：你轮空
phone-then-bye = { $left ->
    [0] 本轮已全部下完，等{ $name }开始下一轮。
   *[other] 还有 { $left } 台没下完，点一台就能看棋。
}
phone-now-played = 第 { $round } 轮：{ $result }
phone-then-played = { $left ->
    [0] 本轮已全部下完，等{ $name }开始下一轮。
   *[other] 还有 { $left } 台没下完，点一台就能看棋。
}
phone-now-unpaired = 第 { $round } 轮没有你的对局
phone-then-unpaired = { $left ->
    [0] 本轮已全部下完，等{ $name }开始下一轮。
   *[other] 还有 { $left } 台没下完，点一台就能看棋。
}
phone-now-skipping = 下一轮你请假
phone-then-skipping = 那一轮不得分，之后自动回到比赛。
phone-now-out = 你已被淘汰
phone-then-out = 可以继续观战。
phone-now-withdrawn = 你已退赛
phone-then-withdrawn = 可以继续观战。
phone-now-unreachable = 暂时连不上{ $name }的电脑
phone-then-unreachable = 报名和成绩都还在。连上后自动继续。
phone-now-placed = 你获得第 { $place } 名
phone-then-placed = 积 { $points } 分。以后在大厅菜单的“我的比赛”里还能看到。
phone-now-over = 比赛结束
phone-then-over = 由{ $name }组织。

# The rest of that page, and tournaments in the hall.
phone-event-entries = 报名中
phone-event-round = 第 { $round }/{ $rounds } 轮
phone-event-over = 已结束
phone-event-players = { $count } 人
phone-event-place = 第 { $place } 名（共 { $count } 名）
phone-event-enter = 报名
phone-event-enter-now = 报名参赛
phone-event-return = 进入
phone-event-results = 成绩
phone-event-history = 我的比赛
phone-event-seeking = 正在寻找这场比赛……
phone-event-pairings = 对阵
phone-event-standings = 名次
phone-event-teams = 团体
phone-event-entrants = 选手
phone-event-nobody = 还没有人报名。
phone-event-more = 另有 { $count } 名
phone-event-you = 我
phone-event-byes = 轮空：{ $names }
phone-event-member = { $name }（{ $place }）
phone-event-real = 实体棋盘
phone-event-replay = 加赛
phone-event-plies = 已走 { $count } 步
phone-event-absent = 有人不在
phone-event-unready = 准备中
phone-event-adrift = 失去联系
phone-event-ended = 已下完
phone-event-unadmitted = 待同意
phone-event-single = 缺搭档
phone-event-skipping = 下轮请假
phone-event-paused = 比赛已暂停
phone-event-mine = 我的参赛
phone-event-team = 班级或宿舍
phone-event-give-team = 填写班级或宿舍
phone-event-team-optional = 班级或宿舍（可不填）
phone-event-team-text = 用来算团体名次。同一个班的同学请写得一模一样。
phone-event-partner = 搭档：{ $name }
phone-event-choose = 选搭档
phone-event-choose-text = 不选的话，按报名先后两两搭档。已经选好搭档的人不在这里。
phone-event-skip = 下一轮请假
phone-event-unskip = 取消请假
phone-event-withdraw = 退赛
phone-event-withdraw-question = 确定退赛？
phone-event-withdraw-text = 没下完的对局算弃权，已有的成绩保留。想回来要经组织者同意。
phone-event-withdraw-early = 之后不会给你排对阵。报名截止前还可以再报。
phone-event-rejoin = 重新报名
phone-event-to-board = 回到棋桌
phone-event-call = 比赛第 { $round } 轮开始了，第 { $board } 台在等你。
phone-event-go = 去比赛
phone-event-announces = { $name }的通知
phone-event-announcements = 通知
phone-event-noted = 知道了

# At one of its boards.
phone-board-awaited = 还没到
phone-board-unrated = 算比赛成绩，不计等级分
phone-board-paused = 棋钟已停，等组织者宣布继续。

reason-phone_tournaments = 一部手机最多同时参加 { $most } 场比赛。
reason-phone_own_board = 你自己的对局还没下完，下完就能观战。
