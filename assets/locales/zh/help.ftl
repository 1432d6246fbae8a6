## Help: the reader. In a section's text, each line is a paragraph.

help-title = 帮助
help-rules = 规则
help-close = 关闭
help-next = 下一页：{ $topic }
help-controls = 操作
help-yes = 有
help-no = 无
help-call = { $call } · 回到棋桌
help-call-turn = 轮到你了，还剩 { $time }
help-call-round = 本局正在进行，没有暂停
help-call-over = 本局已结束
help-call-offer = { $kind ->
    [draw] 有人请求和棋
    [undo] 对方请求悔棋
    [takeover] 换了桌主，等你同意继续
   *[restart] 对方请求重来
}

## Help: the hall and the table

help-hall = 大厅和棋桌
help-start = 开始下棋
help-create-title = 开一桌
help-create =
    兰亭不用服务器，也不用注册，大家连着同一个 Wi-Fi 或有线网就行。
    点“创建棋桌”，选好游戏和规则，你就是桌主，棋桌会出现在每个人的大厅里。防火墙询问时，请允许兰亭。只想和熟人下，就设一个密码。
help-join-title = 加入别人的桌
help-join = 大厅里每张卡片就是一桌。点空座位入座，点“观战”旁观。坐下以后，记得点“准备”。
help-one-screen-title = 两人用一台电脑
help-one-screen = 在大厅点“更多”里的“双人同屏”，两个人轮流用鼠标，不联网也能下。
help-finding = 找到棋桌
help-code-title = 桌号和地址
help-code =
    每张桌都有桌号和地址。桌号显示在桌主的棋盘上方，点一下就能复制，鼠标停在上面能看到地址。
    在大厅点“更多”里的“输入桌号加入”，填哪一个都可以。
help-missing-title = 看不到同学的桌
help-missing =
    1. 问一下桌号，直接输入。宿舍路由器常会挡住大厅找桌用的广播。
    2. 确认两人连的是同一个网络。本机地址写在大厅最下面。
    3. 请桌主在防火墙里允许兰亭，“公用网络”也要勾上。
    4. 有的校园网不让电脑互相连接。这时开一个手机热点，两台电脑都连上去。
help-grey-title = 进不去的桌
help-grey = 变灰的棋桌已经没有回应，几秒后会消失。标着“版本不同”的桌，需要你和桌主换成同一个版本的兰亭。
help-table = 在棋桌上
help-lobby-title = 开局之前
help-lobby =
    座位坐满、大家都准备后，对局自动开始。在这之前，你可以换到空位，也可以站起观战。
    桌主还可以改规则、随机座位，或者请没准备的人离座。
help-offers-title = 悔棋、求和、重来
help-offers =
    这三样都要其他玩家同意。不答复而直接走棋，就算拒绝。悔棋会收回你的上一步和对方之后的一步；桌主可以禁止悔棋。
    认输不需要别人同意。
help-watching-title = 观战
help-watching = 随时可以进来观战，之前的每一步都看得到。观众可以聊天、转动棋盘。默认观棋不语：对局中玩家看不到观众的发言。桌主可以关掉这一项，也可以禁止观战。点顶栏的人数可以屏蔽某人的发言，桌主还能把人移出。
help-going = 掉线和离开
help-link-title = 掉线了怎么办
help-link =
    兰亭会自动重连，座位给你留着。断线时也可以先走棋，断线不会让你超时判负。连续掉线 60 秒后，别人可以继续等、判你负，或者让电脑替你下到你回来。
    结果要两边的兰亭都确认才计分。只有你确实关了兰亭、电脑休眠或没有联网，掉线判负才算数。
    死机或断电后，再打开兰亭，大厅会问你要不要接着下这局棋，桌主也一样。
help-new-host-title = 桌主掉线了怎么办
help-new-host =
    只要桌主和玩家里过半的人还互相连得上，几秒内就有一位玩家接任桌主。所以两人对局时，只观战的桌主掉线不要紧，自己下棋的桌主掉线就得等。等满 60 秒，可以另开一桌接着下（不计等级分）；两人对局也可以判自己获胜。
    四国军棋的新桌主会先征求同意，因为你的暗子会存到对方的电脑里；大家都同意才能继续。掉线那一家的布局别人没有，只能等，或者判出局。
help-leaving-title = 离开棋桌
help-leaving =
    对局中离开算认输，所以兰亭会先问你一声。桌主离开时，棋桌连同没下完的棋交给另一位玩家，方块对战则本局作废。座位上没有别人时，棋桌才会关闭。
    看帮助时照常计时。轮到你时，上方会出现红色的提醒。
help-keys = 快捷键
help-key = 按键
help-key-does = 作用
help-key-help = 打开或关闭帮助
help-key-full-screen = 切换全屏
help-key-escape = 关闭对话框，或放下选中的棋子
help-key-enter = 确认对话框，或发送聊天
help-key-tab = 移到下一个按钮，再按空格键按下它
help-key-pinyin = 在输入框里切换拼音和英文
help-key-step = 回看上一步、下一步
help-key-ends = 跳到开局、回到最新局面

## Help: Xiangqi

help-xiangqi-basics = 认识象棋
help-xiangqi-aim-title = 将死对方就赢
help-xiangqi-aim =
    红方先走，双方轮流各走一步。棋子放在线的交叉点上。
    走到对方棋子所在的点，就把它吃掉。让对方的将（帅）无处可逃，你就赢了。
    棋盘中间的空白叫“河界”，两头画着斜线的方框叫“九宫”。
    后面的图里，绿点是能走到的地方，虚线圈是能吃的子，红叉是不能去的地方。
help-xiangqi-pieces = 棋子的走法
help-xiangqi-chariot-title = 车
help-xiangqi-chariot = 横走竖走都行，远近不限，但不能越过棋子。车是威力最大的棋子。
help-xiangqi-horse-title = 马
help-xiangqi-horse =
    马走“日”：先直走一格，再向外斜走一格。
    直走的那一格上有子，就过不去，叫“蹩马腿”。图中自己的兵挡住了马向前的两步。
help-xiangqi-cannon-title = 炮
help-xiangqi-cannon =
    不吃子时和车走法一样。吃子时必须正好隔着一个棋子，哪一方的都行，叫“炮架”。
    图中炮以相为炮架，可以吃掉黑车。
help-xiangqi-elephant-title = 相（象）
help-xiangqi-elephant =
    相走“田”：斜着走两格，不能过河。
    “田”字中心有子就过不去，叫“塞象眼”。图中黑马塞住了一个象眼。
help-xiangqi-advisor-title = 仕（士）
help-xiangqi-advisor = 沿斜线走一格，不能出九宫。
help-xiangqi-general-title = 帅（将）
help-xiangqi-general = 前后左右走一格，不能出九宫。
help-xiangqi-soldier-title = 兵（卒）
help-xiangqi-soldier = 每次向前走一格。过河以后，也可以向左或向右走一格。永远不能后退。
help-xiangqi-winning = 将军与胜负
help-xiangqi-mate-title = 将军和将死
help-xiangqi-mate =
    下一步就能吃掉对方的将（帅），叫“将军”，这时它会发红光。被将军必须马上应对：躲开、垫子，或者吃掉来将军的子。
    怎么都解不了，就是被“将死”。图中一个车将军，另一个车封住出路，黑方输了。
    无棋可走（困毙）或者超时，也算输。
help-xiangqi-facing-title = 将帅不能照面
help-xiangqi-facing =
    将和帅在同一条竖线上时，中间必须有子。图中红帅不能往左走。
    同样的道理，将帅之间只剩一个子时，这个子不能离开这条线。
help-xiangqi-draws = 重复与和棋
help-xiangqi-repetition-title = 来回重复
help-xiangqi-repetition =
    同一局面第三次出现，对局就结束。步步将军（长将）的一方判负；没有长将时，步步捉同一个子（长捉）的一方判负。双方情况相同，或者都没犯规，判和。
    再走就会因此判负时，兰亭会先提醒你。
help-xiangqi-chase-title = 什么算“捉”
help-xiangqi-chase =
    走完一步，新威胁到一个没有保护的子，就是捉。马、炮、相（象）或仕（士）捉车，即使车有保护也算。只因自己的将帅走开才能吃的子，不算捉。
    将帅和兵卒可以长捉。捉没过河的兵卒不算捉，同类棋子互相能吃也不算。
help-xiangqi-drawn-title = 其他和棋
help-xiangqi-drawn = 连续六十回合没有吃子，双方都没有车、马、炮、兵，或者双方同意，都是和棋。
help-xiangqi-reading = 看懂棋谱
help-xiangqi-notation-title = 四个字记一步棋
help-xiangqi-notation =
    双方都从自己的右手边数竖线，红方写一到九，黑方写 1 到 9。图中这步是“炮二平五”：二路的炮横走到五路。
    “进”是向前，“退”是向后，“平”是横走。
    车、炮、兵、帅进退时，最后一个字是走了几格；马、相、仕斜着走，最后一个字是落在哪一路。
    同一路上有两个相同的子，就用“前”“后”区分，比如“前车进一”。
help-xiangqi-moving-title = 走棋
help-xiangqi-moving =
    先点棋子再点落点，或者直接拖过去。不能这样走时，兰亭会告诉你原因。
    想放下棋子，就再点它一次、点右键，或者按 Esc。
help-xiangqi-marks-title = 看棋
help-xiangqi-marks =
    蓝色的方角标出上一步棋。点棋谱里的着法或按方向键可以回看，不会影响对局。
    在设置里，可以把棋子上的字换成图案。

## Help: Junqi

help-junqi-basics = 棋盘与布阵
help-junqi-aim-title = 扛走对手的军旗
help-junqi-aim =
    四个人分成两队，坐在对面的是队友；也可以两人对下。抽签决定谁先走，然后按逆时针轮流。
    通常你只看得到自己的棋（四暗），别人的要从碰子的结果去猜。开桌时也可以选看得到队友的（双明），或所有人的（全明）。
help-junqi-board-title = 你的阵地
help-junqi-board =
    小方框是兵站，棋子放在上面。细线是公路，黑白相间的粗线是铁路。
    五个圆圈是行营，里面的棋子不会被攻击。
    两座小房子是大本营，里面的棋子不能再动。
help-junqi-layout-title = 布阵
help-junqi-layout =
    开局前，各人暗中摆好 25 枚棋子，行营要空着。
    军旗必须在大本营，地雷只能在最后两排，炸弹不能在第一排。
    入座时已经替你摆好一个阵，直接点“准备”也行。
help-junqi-road-title = 公路走一步
help-junqi-road =
    每次走一枚棋子，地雷和军旗不能动。
    沿公路一次只能走一步。绿点是能去的地方，虚线圈是能攻击的敌子。
    躲在行营里的那枚敌子是安全的。
help-junqi-rail-title = 铁路走多远都行
help-junqi-rail =
    沿着一条铁路可以一直走，但不能越过棋子。
    不能拐直角弯。四条弧线不算拐弯：图中的师长可以顺着弧线攻击左边的敌子。
    一步棋要么走公路，要么走铁路，不能连着走。
help-junqi-engineer-title = 工兵能拐弯
help-junqi-engineer =
    只要铁路通着，工兵拐几个弯都可以。
    走过的路线大家都看得见，所以一拐弯，别人就知道它是工兵了。
help-junqi-fight-title = 碰子
help-junqi-fight =
    走到敌子所在的位置就是进攻，不能攻击队友。任何能动的棋子都能扛军旗。
    大家只会知道谁活了下来，棋子不会翻开。
help-junqi-end = 出局与胜负
help-junqi-out-title = 什么时候出局
help-junqi-out =
    军旗被扛或被炸、无棋可走、认输，或者第五次超时，都会出局。跳过一步算一次超时。
    出局后你的棋子全部离场，队友继续下。两家都出局的一方输。
help-junqi-drawn-title = 和棋
help-junqi-drawn = 连续第 71 步没有碰子，判和。没出局的人都同意，也可以和棋。军棋不能悔棋。
help-junqi-moving-title = 调整布局和走棋
help-junqi-moving =
    布阵时先后点两枚棋子，或者把一枚拖到另一枚上，它们就互换。“镜像”左右对调，“随机”换一个新阵。“布局库”能保存布局，也能导入、导出 QQ 的 .jql 文件。
    对局中先点棋子再点落点，或者直接拖动。点右键或按 Esc 放下棋子。
help-junqi-marks-title = 标记你的猜测
help-junqi-marks =
    鼠标停在暗子上，能看到它还可能是什么。
    右键点它，或者没选棋子时直接点它，可以记下猜测。标记会跟着棋子走，只有你看得见。
    对手的暗子背面是菱形，队友的是圆圈。
help-junqi-trust = 公平与信任
help-junqi-referee-title = 请一位中立的裁判
help-junqi-referee = 请一位不下棋的同学来创建棋桌，并打开“我不下，只当裁判”。这样，哪位玩家的电脑里都没有对手的暗子。

## Help: Cheng San Qi

help-morris-basics = 下子与成三
help-morris-place-title = 先轮流下子
help-morris-place =
    一方拿九根树枝，一方拿九颗石子，树枝先下。
    双方轮流把一个子放到空的交叉点上。子没下完之前，不能移动。
    把对方吃到只剩两个子，你就赢了。
    这里讲的是默认玩法，其他玩法的区别见“四种玩法”。
help-morris-mill-title = 三子一线，就是成三
help-morris-mill =
    自己的三个子连在同一条直线上，叫“成三”，斜线也算。
    每次成三，可以吃掉对方一个子。图中树枝刚刚成三，正要从带圈的石子里挑一颗。
help-morris-taking = 吃子
help-morris-blocked-title = 压子
help-morris-blocked =
    下子阶段被吃的子，会用一块石头压住。压住的点谁都不能再下。
    等双方的子都下完，石头才一起拿走。
help-morris-safe-title = 成三的子不能吃
help-morris-safe =
    对方已经成三的子不能吃。图中上面三颗石子是安全的，只能吃带圈的两颗。
    如果对方的子全都成三，这次就不吃。
help-morris-moving = 走子与飞子
help-morris-slide-title = 再轮流走子
help-morris-slide =
    子下完以后，双方轮流把一个子沿线走一步，走到相邻的空点。树枝先走。
    走成三照样吃子。把自己的三拆开，之后再走回去，又能吃一个。
help-morris-fly-title = 有的玩法可以飞
help-morris-fly =
    在九子棋和十二子棋里，只剩三个子的一方可以把子“飞”到任意空点。
    成三棋和打三棋不能飞。
help-morris-end = 胜负与和棋
help-morris-lose-title = 怎样算输
help-morris-lose =
    盘上和手里的子加起来不足三个，就输了。
    轮到你却无路可走（比如图中的石子），或者超时，也算输。
    每方十二子时，棋盘可能被下满，这时先下的树枝判负。
help-morris-drawn-title = 和棋
help-morris-drawn = 同一局面第三次出现，连走一百步没有吃子，或者双方同意，都是和棋。
help-morris-variants = 四种玩法
help-morris-pieces = 每方子数
help-morris-in-mills = 已成三的子
help-morris-in-mills-safe = 不能吃
help-morris-in-mills-taken = 能吃
help-morris-in-mills-last = 全成三才能吃
help-morris-double = 双三吃几子
help-morris-flying = 剩三子时飞子
help-morris-first = 谁先走子
help-morris-switches-title = 一个村一个规矩
help-morris-switches =
    “双三”是一步棋同时成两个三。打三棋里，石子下完最后一子接着先走，所以会连走两步。
    桌主开桌时选玩法，还可以另外决定有没有斜线、对方全都成三时吃不吃。本桌的规则写在棋盘上方。
help-morris-clicks-title = 下子、走子、吃子
help-morris-clicks =
    下子时点一个空点。走子时先点自己的子再点绿点，或者直接拖过去。成三以后，点一个带圈的子把它吃掉。
    石板上方的提示会一直告诉你现在该做什么。
help-morris-call-off-title = 改主意了
help-morris-call-off = 成三的那一步，要选好吃哪个子才算走完。在这之前，可以点“撤回这步”、点右键，或者按 Esc。
