# An evening at one table, in the window
table-result = 结果
table-switch = 换游戏 · 改规则
table-switch-title = 换游戏，改规则
table-queue = 排队
table-unqueue = 不排了
table-queued = { $name }，排第 { $place } 位
table-own-place = 你排第 { $place } 位
table-seat-swap = 换座
table-seat-swap-tip = 请求和这位交换座位
table-awaited = 就等你了
table-entrust = 托管
table-entrust-tip = 让电脑替你走，随时可以取消
table-entrusted = 托管中
table-take-back = 取消托管
table-behind = 坐身后看
table-behind-item = { $side }　{ $name }
table-sat-behind = 你在看这家
table-say-to-all = 所有人
table-say-to-ally = 对家
table-whisper-hint = 只对对家说
request-swap = { $name } 想和你换座
request-swap-sent = 已请 { $name } 换座
request-behind = { $name } 想坐你身后看棋。同意后，这一局能看到你全部的棋子
request-behind-sent = 正在等 { $name } 同意
request-entrusted = 托管中，电脑在替你走
help-together = 一桌玩一晚
help-switch-title = 换游戏、换座
help-switch =
    两局之间，桌主点“换游戏 · 改规则”就能换一种游戏，大家都不用离桌。
    点别人卡片上的“换座”，对方同意后你们就交换座位。
help-queue-title = 排队和擂台
help-queue =
    没有空座时点“排队”，有座位空出来就自动入座，等的时候可以观战。
    擂台桌上赢的留下，输的把座位让给排第一的人，自己排到队尾。
help-sharing-title = 军棋：托管、私聊、坐身后看
help-sharing =
    点“托管”让电脑替你走，点“取消托管”或者自己走一步就收回来。
    开桌时可以打开对家私聊，也可以允许观众和出局的人坐到玩家身后看棋。要本人同意，一局只能看同一方。
blocks-see-fields = 看终局
blocks-see-result = 看成绩
