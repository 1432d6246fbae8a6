## Block Battle's chapter of the help

help-blocks-basics = 基本玩法
help-blocks-aim-title = 坚持到最后
help-blocks-aim =
    两到六人同时玩，每人一块 12 列、21 行的场地，拿到的方块顺序完全一样。移动、旋转落下的方块，把它们码整齐。
    新方块放不下，或者方块堆过了顶，就出局。坚持到最后的一方获胜。方块每 15 秒落得快一点。
help-blocks-clear-title = 消行
help-blocks-clear =
    填满的一行会消失，上面的方块跟着落下来。
    这一行里如果有道具，就归你了。
help-blocks-attack-title = 攻击
help-blocks-attack =
    一次消三行，每个对手的底部会顶起两行；一次消四行，顶起三行。消一两行不算攻击。
    同一次攻击的几行，空洞都在同一列。
help-blocks-practice-title = 先练一练
help-blocks-practice = 在大厅点“更多”里的“方块对战练习”就能一个人玩，可以随时暂停，不计积分。开桌时，桌主也可以在空位上加 1 到 5 级的电脑。

help-blocks-keys-title = 你现在的按键
help-blocks-keys = 想换键、调连移的快慢或者显示落点，请到“设置”里的“方块对战的按键与手感”。小键盘的 1 到 6 也能选道具的目标。
help-blocks-handling-title = 手感
help-blocks-handling =
    按住左或右会连续移动；两个都按着，听后按的那个。贴着墙或别的方块旋转时，方块会自己挪一点找位置。
    方块着地半秒后才固定，这期间移动或旋转会重新计时，最多 15 次。“落到底”会立刻固定。
    按回车聊天。打字或看帮助时，对局不会停，只有练习会自动暂停。

help-blocks-harming = 攻击道具
help-blocks-helping = 辅助道具
help-blocks-gain-title = 得到和使用道具
help-blocks-gain =
    消行以后，场地里的方块有机会变成道具，还活着的人越少，机会越大。消掉它所在的行，它就进入道具栏，最多存 12 个。
    道具按得到的先后使用：按谁场地上标的键，就用给谁，也可以用给自己；不想要就丢弃。方形的用来攻击对手，圆形的用来帮自己或队友。
help-blocks-plus1 = 从底部顶起一行，上面有两个空洞。
help-blocks-plus2 = 从底部顶起两行，每行两个空洞。
help-blocks-plus3 = 从底部顶起三行，每行两个空洞。
help-blocks-minus1 = 最底下一行消失，里面的道具也没了。
help-blocks-minus2 = 最底下两行消失，里面的道具也没了。
help-blocks-minus3 = 最底下三行消失，里面的道具也没了。
help-blocks-haste = 10 秒内，下落速度是平时的三倍。图中是同样的时间里落下的距离。
help-blocks-calm = 10 秒内，下落速度减半。图中是同样的时间里落下的距离。减速和加速不叠加，后用的顶掉先用的。
help-blocks-quake = 每一行随机向左或向右错开一格，也可能不动。挤出去的方块从另一边回来。
help-blocks-wipe = 场地里的道具都变成普通方块。道具栏里的不受影响。
help-blocks-settle = 每一列的方块都落到底。填满的行会消失，但不得道具，也不算攻击。
help-blocks-swap = 你和目标互换场地，里面的道具变成普通方块。超过 15 行的，从底部去掉多出的行。自己快到顶时最好用。

help-blocks-pressure = 预警与加时
help-blocks-queue-title = 攻击预警
help-blocks-queue =
    加行、地震、清除和交换不会立刻生效，而是先排在你的场地旁边，让你看得见。其他道具立刻生效。
    等你手上这一块落地，它们就依次生效，最多等 2 秒。一次最多顶起四行，其余的接着排队。
help-blocks-overtime-title = 加时
help-blocks-overtime =
    开局三分钟后进入加时。如果有人提前出局，最晚在第一个人出局 30 秒后进入加时。
    加时里所有人的底部都会不断顶起新行：起初每 10 秒一行，一分钟后每 5 秒一行，两分钟后每秒一行。现代玩法可以抵消，所以至少快一倍。

help-blocks-scoring = 组队与积分
help-blocks-teams-title = 组队
help-blocks-teams =
    准备之前，可以选择当自由人，或者加入红、蓝、橙三队之一。至少要有两方才能开始。
    消行的攻击不会打到队友，道具却可以用给任何人。只要有一个队友坚持到最后，全队都算赢。人数少的一方几乎没有胜算。
help-blocks-points-title = 积分
help-blocks-points =
    最后出局的输家扣 10 分，前一个扣 20 分，依此类推。获胜的一方平分这些分，已出局的队友也有份。
    中途离开算出局。最后几方同时出局，谁也不扣分。积分跟着账号，决定你的称号。
help-blocks-rank = 称号
help-blocks-below = 不到 { $points }
help-blocks-from = { $points } 起
