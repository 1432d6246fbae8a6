## Junqi: a game as it is told

junqi-unknown = 暗子
junqi-fight = { $how ->
    [takes] { $one } 吃 { $other }
    [falls] { $one } 撞 { $other }
    [flag] { $one } 扛旗
    [clears] { $one } 挖 地雷
    [mined] { $one } 踩 地雷
    [bombs] 炸弹 炸 { $other }
    [bombed] { $one } 撞 炸弹
    [traded] 与 { $other } 同归于尽
   *[trades] { $one } 同归于尽
}
junqi-exit-claimed = 掉线未归
junqi-milestone-marshal = 第 { $n } 步：{ $name } 司令阵亡（{ $how }）
junqi-milestone-out = 第 { $n } 步：{ $name } 出局（{ $how }）
junqi-replay-losses = 损失 { $count } 子

## Junqi: the two-sided board

rule-junqi-board = 棋盘
rule-junqi-board-two-sided = 两国棋盘
rule-junqi-board-two-sided-about = 两家隔着山界对阵，三条铁路相通。
rule-junqi-board-cross = 四国棋盘
rule-junqi-board-cross-about = 两家对坐，左右两家的空阵地也能走。
rule-junqi-sight-team-about = 看得到对家的棋。两人对下没有对家，和四暗一样。
junqi-mountains = 山界
help-junqi-front-title = 两人对下：两国棋盘
help-junqi-front =
    两个人下，用的是两国棋盘：两家阵地隔着山界相对，没有中间的九宫。
    过前线只有左、中、右三条铁路，山界不能翻越，也不能停子。其余规则都一样。
