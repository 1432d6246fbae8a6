## Junqi on screen: pieces and the board

junqi-guess-9 = 司?
junqi-guess-8 = 军?
junqi-guess-7 = 师?
junqi-guess-6 = 旅?
junqi-guess-5 = 团?
junqi-guess-4 = 营?
junqi-guess-3 = 连?
junqi-guess-2 = 排?
junqi-guess-1 = 兵?
junqi-guess-B = 炸?
junqi-guess-M = 雷?
junqi-guess-F = 旗?
rule-junqi-sight-usual = 四暗
junqi-camp = 行营
junqi-rail = 铁路
junqi-road = 公路
junqi-headquarters = 大本营
junqi-step = 第 { $n } 步
junqi-opening = 开局
junqi-goal-teams = 和对家一队，扛走两面敌旗就赢
junqi-goal-alone = 扛走对方军旗就赢
junqi-quiet = 再走 { $count } 步没有碰子，就判和棋

## Junqi on screen: laying out

junqi-arrange = 布阵
junqi-arrange-how = 阵已摆好，可以直接准备。想调整，就先后点两枚棋子，或者拖动，让它们互换。
junqi-arrange-ready = 已准备。开局前还可以继续调整。
junqi-arrange-watch = 玩家正在布阵，人齐并且都准备后开局。
junqi-arrange-mirror = 镜像
junqi-arrange-random = 随机
junqi-arrange-library = 布局库

## Junqi on screen: seats

junqi-role-me = 我
junqi-role-ally = 对家 · 队友
junqi-role-next = 下家 · 对手
junqi-role-previous = 上家 · 对手
junqi-role-enemy = 对手
junqi-chances = 可超时
junqi-chances-left = 剩 { $count } 次
junqi-chances-tip = 超时或跳过一次就少一次，用完即出局。
junqi-count = { $count } 子
junqi-state-your-turn = 轮到你走
junqi-state-flag = 司令阵亡，已亮旗
junqi-state-move = 刚走一步
junqi-state-win = 刚吃掉一子
junqi-state-lose = 刚撞死一子
junqi-state-both = 同归于尽
junqi-state-pass = 跳过一步
junqi-state-waiting = 等待中
junqi-state-claimed = 出局 · 掉线未归
junqi-state-out = 出局 · { $why }
junqi-fight-win = 吃掉
junqi-fight-lose = 撞死
junqi-fight-both = 同归于尽
junqi-note-pass = { $name } 跳过一次
junqi-note-timeout = { $name } 超时一次
junqi-note-flag = { $name } 司令阵亡，亮出军旗
junqi-note-out-flag = { $name } 军旗被扛，出局
junqi-note-out-stuck = { $name } 无棋可走，出局
junqi-note-out-timeouts = { $name } 超时五次，出局
junqi-note-out-resigned = { $name } 认输出局
junqi-you-are-out = 你已出局，可以留下看完这局

## Junqi on screen: panels and marks

table-pass = 跳过
table-pass-tip = 跳过这一步，算一次超时
junqi-pass-title = 跳过这一步？
junqi-pass-text = 跳过算一次超时。{ $left ->
    [0] 这是你最后一次机会，跳过就会出局。
   *[other] 之后你还剩 { $left } 次机会，用完即出局。
}
junqi-losses = 我的损失
junqi-losses-theirs = 这家的损失
junqi-losses-count = 共 { $count } 子
junqi-no-losses = 还没有损失
junqi-review = 复盘
junqi-review-start = 看开局布阵
junqi-mark-hint = 点击暗子记下猜测，只有自己看得见
junqi-mark-title = 猜它是什么
junqi-mark-clear = 擦掉
junqi-proven-nothing = 还看不出它是什么。
junqi-proven-is = 它一定是{ $ranks }。
junqi-proven-among = 它只可能是：{ $ranks }。
junqi-proven-not = 它不可能是：{ $ranks }。

## Junqi on screen: the card of rules

junqi-help = 谁吃谁
junqi-help-title = 谁吃谁
junqi-help-order = 从左到右，大的吃小的；一样大就同归于尽。
junqi-help-bomb = 碰到任何棋子都同归于尽。不能摆在第一排。
junqi-help-mine = 不能动。工兵能挖掉它，炸弹与它同归于尽，其他棋子撞上就死。只能摆在最后两排。
junqi-help-flag = 不能动，摆在大本营里，被扛就出局。司令阵亡时要亮出军旗。
junqi-help-moves-title = 怎么走
junqi-help-moves = 公路一次走一步；铁路上没有阻挡就能一直走，只有工兵能拐直角弯。行营里的棋子不会被攻击，进了大本营就不能再动。超时或跳过满五次、无棋可走，都会出局。
junqi-help-trust-title = 暗子存在哪里
junqi-help-trust = 所有暗子都存在桌主的电脑里，由它当裁判。下完后每台电脑都会核对整局，换子和错判都查得出，但查不出桌主有没有偷看。桌主只当裁判最公平。
