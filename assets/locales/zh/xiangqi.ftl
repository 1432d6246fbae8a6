## Xiangqi: names and rules

game-xiangqi = 象棋
seat-xiangqi-0 = 红方
seat-xiangqi-1 = 黑方
rule-xiangqi-clock = 用时
rule-xiangqi-start = 开局
rule-xiangqi-start-default = 不让子
rule-xiangqi-start-hint = 粘贴局面的 FEN
rule-xiangqi-start-horse = 让单马
rule-xiangqi-start-horses = 让双马
rule-xiangqi-start-chariot = 让单车
xiangqi-side = { $side ->
    [red] 红方
   *[black] 黑方
}
xiangqi-role = { $role ->
    [chariot] 车
    [horse] 马
    [cannon] 炮
    [elephant] 相（象）
    [advisor] 仕（士）
    [soldier] 兵（卒）
   *[general] 帅（将）
}

## Xiangqi: endings

ending-checkmate = 将死
ending-stalemate = 困毙
ending-repetition = 双方不变作和
ending-perpetual_check = 长将判负
ending-perpetual_chase = 长捉判负
ending-no_capture = 六十回合未吃子
ending-no_attackers = 双方均无进攻子力
loser-checkmate = { $names } 被将死
loser-stalemate = { $names } 被困毙
loser-perpetual_check = { $names } 长将判负
loser-perpetual_chase = { $names } 长捉判负
reason-xiangqi_check_will_lose = 不能长将：再重复一次可能判负，请变着。
reason-xiangqi_chase_will_lose = 不能长捉：再重复一次可能判负，请变着。

## Xiangqi: refused moves

reason-xiangqi_move_syntax = “{ $text }”不是着法。请写出起点和终点，如 h2e2。
reason-xiangqi_no_piece = { $square } 上没有棋子。
reason-xiangqi_not_your_piece = 这是对方的棋子。
reason-xiangqi_no_step = 请走到别的位置。
reason-xiangqi_own_piece = 不能吃自己的棋子。
reason-xiangqi_blocked = 有棋子挡路，车不能越子。
reason-xiangqi_cannon_blocked = 炮不吃子时不能越子。
reason-xiangqi_cannon_no_screen = 炮要隔一个棋子（炮架）才能吃子。
reason-xiangqi_cannon_screens = 炮吃子时只能隔一个棋子。
reason-xiangqi_horse_leg = 蹩马腿了，马跳不过去。
reason-xiangqi_elephant_eye = 塞象眼了，飞不过去。
reason-xiangqi_elephant_river = 相（象）不能过河。
reason-xiangqi_palace = { xiangqi-role }不能走出九宫。
reason-xiangqi_soldier_backward = 兵（卒）不能后退。
reason-xiangqi_soldier_sideways = 兵（卒）过河以后才能横走。
reason-xiangqi_wrong_shape = { $role ->
    [chariot] 车只能走直线。
    [cannon] 炮只能走直线。
    [horse] 马走“日”字。
    [elephant] 相（象）走“田”字。
    [advisor] 仕（士）每次斜走一步。
    [soldier] 兵（卒）每次向前一步，过河后也可以横走一步。
   *[general] 帅（将）每次横走或直走一步。
}
reason-xiangqi_generals_facing = 将帅不能照面。
reason-xiangqi_still_in_check = 正被将军，请先应将。
reason-xiangqi_into_check = 不能送将。

## Xiangqi: refused positions

reason-xiangqi_fen_ranks = FEN 应有 10 行，以“/”分隔，这里却有 { $count } 行。
reason-xiangqi_fen_files = FEN 中“{ $text }”这一行不是 9 个点。
reason-xiangqi_fen_letter = FEN 中的“{ $text }”不是棋子，可用的字母是 RNBAKCP。
reason-xiangqi_fen_turn = FEN 的走子方应为 w 或 b，而不是“{ $text }”。
reason-xiangqi_fen_counter = FEN 的步数“{ $text }”不是有效的数字。
reason-xiangqi_fen_extra = FEN 末尾多出了“{ $text }”。
reason-xiangqi_fen_no_general = 局面中{ xiangqi-side }没有帅（将）。
reason-xiangqi_fen_too_many = 局面中{ xiangqi-side }的{ xiangqi-role }太多，最多 { $most } 个。
reason-xiangqi_fen_misplaced = { xiangqi-side }的{ xiangqi-role }不可能在 { $square }。
reason-xiangqi_fen_facing = 局面中将帅照面。
reason-xiangqi_fen_check = 局面中{ xiangqi-side }正被将军，却轮到对方走。
reason-xiangqi_start_over = 这个开局局面已经结束，无法对弈。

## Xiangqi: the window

xiangqi-check = 将军
goal-xiangqi = 将死对方就赢
xiangqi-captures = 吃子
xiangqi-captures-count = 红 { $red } · 黑 { $black }
xiangqi-taken-by = { xiangqi-side }吃
