## Help: Gomoku

help-gomoku-five-title = 连成五子就赢
help-gomoku-five =
    黑方先下，双方轮流把一个子放到空的交叉点上，落下后不再移动。
    横、竖、斜任一方向先连成五子的一方获胜。棋盘下满是和棋。
help-gomoku-four-title = 冲四必须马上挡
help-gomoku-four = 再下一子就成五，叫“冲四”。图中白方必须挡在标出的点上，否则就输了。
help-gomoku-three-title = 活三也要挡
help-gomoku-three = 两头都空着的三叫“活三”，再下一子就是两头都能成五的“活四”，那时就挡不住了。图中白方应挡在标出的点上。
help-gomoku-fork-title = 一子两用，就能取胜
help-gomoku-fork = 黑方下在标出的点，同时形成冲四和活三，叫“四三”。白方只能先挡冲四，黑方再把活三连成活四。
help-gomoku-variants = 三种玩法
help-gomoku-double-three-title = 三三禁手
help-gomoku-double-three =
    图中红叉处一子会同时形成两个活三，黑方不能下。
    中间隔一个空点的“跳三”也是活三。
help-gomoku-double-four-title = 四四禁手
help-gomoku-double-four = 图中一子会同时形成两个四。两个四在同一条线上也算。四三不是禁手。
help-gomoku-overline-title = 长连禁手
help-gomoku-overline =
    图中一子会连成六子。
    只要正好连成五子，即使同时形成禁手也算赢。白方没有禁手；白方冲四时，如果黑方要挡的点是禁手，白方就赢了。
help-gomoku-basics = 怎样算赢
help-gomoku-threats = 活三与冲四
help-gomoku-fouls = 禁手
help-gomoku-freestyle-title = 无禁手
help-gomoku-freestyle = 最常见的玩法：哪里都能下，连成五子或更多就赢。图中黑方连成六子，获胜。
help-gomoku-renju-title = 有禁手
help-gomoku-renju =
    先下的一方优势很大，所以比赛常用这种玩法：黑方不能下三三、四四和长连，只有正好五子才赢。白方不受限制。
    禁手点画着红叉，点了也不会落子，不会因此判负。开局不限，再来一局时交换黑白。
help-gomoku-standard-title = 长连不胜
help-gomoku-standard = 没有禁手，但双方都要正好连成五子才赢。图中黑方的六子不算，棋还要接着下。
help-gomoku-false-three-title = 假活三不算
help-gomoku-false-three =
    再下一子能成活四的三，才是活三。图中横向的三被两颗白子夹住，成不了活四，所以标出的点黑方可以下。
    如果成活四的那一点本身是禁手，这个三也不算。
help-gomoku-clicks-title = 落子
help-gomoku-clicks =
    鼠标指到空点，会出现一颗半透明的棋子，点一下就落子。按下后发现点错了，把鼠标移开再松手，就不会落子。
    手机上点一次是瞄准，再点一次或点“落子”才算数。
help-gomoku-marks-title = 棋盘上的标记
help-gomoku-marks =
    红点是上一步，红叉是黑方的禁手，红圈连起来的是获胜的五子，紫圈是电脑的提示。
    回看和复盘时，棋子上写着它是第几步。棋谱用边上的字母和数字记录，正中的天元是 h8。
