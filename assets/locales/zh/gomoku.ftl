## Gomoku: names and rules

game-gomoku = 五子棋
seat-gomoku-0 = 黑方
seat-gomoku-1 = 白方
goal-gomoku = 先连成五子就赢
rule-gomoku-variant = 玩法
rule-gomoku-variant-usual = 无禁手
rule-gomoku-variant-freestyle = 无禁手
rule-gomoku-variant-renju = 有禁手
rule-gomoku-variant-standard = 长连不胜
rule-gomoku-variant-freestyle-about = 连成五子或更多就赢，哪里都能下。
rule-gomoku-variant-renju-about = 黑方不能下三三、四四和长连；白方连成五子或更多都算赢。
rule-gomoku-variant-standard-about = 双方都要正好连成五子才赢，六子及以上不算。
rule-gomoku-clock = 用时
gomoku-prompt = 轮到你：点一个空点落子
gomoku-forbidden-note = 红叉是禁手点，黑方不能下
gomoku-diagram-key = X 黑方  O 白方  ( ) 上一手
gomoku-diagram-forbidden = # 黑方禁手
gomoku-diagram-won = { $seat ->
    [0] { "*" } 黑方的五连
   *[1] { "*" } 白方的五连
}

## Gomoku: endings

ending-five = 五子连珠
ending-board_full = 棋盘下满
ending-only_forbidden = 剩下的空点都是黑方禁手

## Gomoku: refused moves

reason-gomoku_move_syntax = “{ $text }”不是着法。请写点的字母和数字，如 h8。
reason-gomoku_no_point = 棋盘上没有 { $point } 这个点，范围是 a1 到 o15。
reason-gomoku_over = 这个局面下，对局已经结束了。
reason-gomoku_occupied = { $point } 上已经有子了。
reason-gomoku_overline = { $point } 是长连禁手：黑方不能连成六子或更多。
reason-gomoku_double_four = { $point } 是四四禁手：黑方不能一手同时形成两个四。
reason-gomoku_double_three = { $point } 是三三禁手：黑方不能一手同时形成两个活三。

## Gomoku: refused positions

reason-gomoku_position_turn = 局面是用 / 隔开的 15 行，最后写轮到谁：0 是黑方，1 是白方。
reason-gomoku_position_letter = 局面中的“{ $text }”无法识别：黑子写 x，白子写 o，空点写英文句点。
reason-gomoku_position_ranks = 局面应有用 / 隔开的 15 行，这里有 { $count } 行。
reason-gomoku_position_rank = 每行应有 15 个点，第 { $rank } 行有 { $count } 个。
reason-gomoku_position_winners = 双方不可能都已连成五子。

## Gomoku: outside engines

reason-engine_not_gomocup = “{ $path }”对 Gomocup 协议的 START 没有回应。
reason-engine_refused = 引擎“{ $path }”拒绝了请求：“{ $text }”。
