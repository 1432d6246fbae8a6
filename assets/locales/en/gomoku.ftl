## Gomoku: names and rules

game-gomoku = Gomoku
seat-gomoku-0 = Black
seat-gomoku-1 = White
goal-gomoku = Five in a row wins
rule-gomoku-variant = Variant
rule-gomoku-variant-usual = Freestyle
rule-gomoku-variant-freestyle = Freestyle
rule-gomoku-variant-renju = Renju
rule-gomoku-variant-standard = Exactly five
rule-gomoku-variant-freestyle-about = Five or more in a row win, and no point is forbidden.
rule-gomoku-variant-renju-about = Black may not make two open threes, two fours, or six in a row. White wins with five or more.
rule-gomoku-variant-standard-about = Only exactly five in a row win. Six or more count for nothing.
rule-gomoku-clock = Clock
gomoku-prompt = Your turn: place a stone on an empty point
gomoku-forbidden-note = A red cross marks a point that is forbidden to Black
gomoku-diagram-key = X Black  O White  ( ) last move
gomoku-diagram-forbidden = # forbidden to Black
gomoku-diagram-won = { $seat ->
    [0] { "*" } Black's winning row
   *[1] { "*" } White's winning row
}

## Gomoku: endings

ending-five = five in a row
ending-board_full = the board is full
ending-only_forbidden = every empty point is forbidden to Black

## Gomoku: refused moves

reason-gomoku_move_syntax = “{ $text }” is not a move. Give a point's letter and number, as in h8.
reason-gomoku_no_point = The board has no point { $point }. It runs from a1 to o15.
reason-gomoku_over = The game is over in this position.
reason-gomoku_occupied = There is already a stone on { $point }.
reason-gomoku_overline = { $point } is forbidden: Black may not make six or more in a row.
reason-gomoku_double_four = { $point } is forbidden: Black may not make two fours at once.
reason-gomoku_double_three = { $point } is forbidden: Black may not make two open threes at once.

## Gomoku: refused positions

reason-gomoku_position_turn = A position is 15 ranks joined by /, and then the seat to move: 0 for Black or 1 for White.
reason-gomoku_position_letter = “{ $text }” means nothing in a position. Use x for Black, o for White, and a full stop for an empty point.
reason-gomoku_position_ranks = A position has 15 ranks joined by /, and this has { $count }.
reason-gomoku_position_rank = Each rank has 15 points, and rank { $rank } has { $count }.
reason-gomoku_position_winners = The sides cannot both have five in a row.

## Gomoku: outside engines

reason-engine_not_gomocup = “{ $path }” does not answer Gomocup's START.
reason-engine_refused = The engine “{ $path }” refused with “{ $text }”.
