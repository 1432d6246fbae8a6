## Xiangqi: names and rules

game-xiangqi = Xiangqi
seat-xiangqi-0 = Red
seat-xiangqi-1 = Black
rule-xiangqi-clock = Clock
rule-xiangqi-start = Start
rule-xiangqi-start-default = Usual
rule-xiangqi-start-hint = Paste a FEN
rule-xiangqi-start-horse = Horse odds
rule-xiangqi-start-horses = Two-horse odds
rule-xiangqi-start-chariot = Chariot odds
xiangqi-side = { $side ->
    [red] Red
   *[black] Black
}
xiangqi-role = { $role ->
    [chariot] chariot
    [horse] horse
    [cannon] cannon
    [elephant] elephant
    [advisor] advisor
    [soldier] soldier
   *[general] general
}

## Xiangqi: endings

ending-checkmate = by checkmate
ending-stalemate = by stalemate
ending-repetition = by repetition
ending-perpetual_check = perpetual check loses
ending-perpetual_chase = perpetual chase loses
ending-no_capture = 60 moves without a capture
ending-no_attackers = no attacking pieces left
loser-checkmate = { $names } is checkmated
loser-stalemate = { $names } has no legal move
loser-perpetual_check = { $names } gave perpetual check
loser-perpetual_chase = { $names } chased perpetually
reason-xiangqi_check_will_lose = Perpetual check loses. Repeat it once more and you can lose the game.
reason-xiangqi_chase_will_lose = Perpetual chase loses. Repeat it once more and you can lose the game.

## Xiangqi: refused moves

reason-xiangqi_move_syntax = “{ $text }” is not a move. Name two points, as in h2e2.
reason-xiangqi_no_piece = There is no piece on { $square }.
reason-xiangqi_not_your_piece = That piece is your opponent's.
reason-xiangqi_no_step = The piece must move to another point.
reason-xiangqi_own_piece = You cannot capture your own piece.
reason-xiangqi_blocked = A piece is in the chariot's way.
reason-xiangqi_cannon_blocked = A cannon jumps only when it captures.
reason-xiangqi_cannon_no_screen = A cannon needs one piece to jump over when it captures.
reason-xiangqi_cannon_screens = A cannon can jump over only one piece.
reason-xiangqi_horse_leg = The horse's leg is blocked by the piece next to it.
reason-xiangqi_elephant_eye = The elephant's eye is blocked by the piece halfway.
reason-xiangqi_elephant_river = An elephant cannot cross the river.
reason-xiangqi_palace = The { xiangqi-role } cannot leave the palace.
reason-xiangqi_soldier_backward = A soldier cannot move backward.
reason-xiangqi_soldier_sideways = A soldier moves sideways only after crossing the river.
reason-xiangqi_wrong_shape = { $role ->
    [chariot] A chariot moves in a straight line.
    [cannon] A cannon moves in a straight line.
    [horse] A horse moves one point straight, then one diagonally.
    [elephant] An elephant moves exactly two points diagonally.
    [advisor] An advisor moves one point diagonally.
    [soldier] A soldier moves one point forward, or sideways across the river.
   *[general] The general moves one point in a straight line.
}
reason-xiangqi_generals_facing = The generals may not face each other on an open file.
reason-xiangqi_still_in_check = You are in check, and that move does not answer it.
reason-xiangqi_into_check = That move would put your general in check.

## Xiangqi: refused positions

reason-xiangqi_fen_ranks = A FEN has 10 ranks separated by “/”, but this has { $count }.
reason-xiangqi_fen_files = The FEN's rank “{ $text }” does not have 9 points.
reason-xiangqi_fen_letter = “{ $text }” in the FEN is no piece. The letters are RNBAKCP.
reason-xiangqi_fen_turn = The FEN's side to move must be w or b, not “{ $text }”.
reason-xiangqi_fen_counter = The FEN's move counter “{ $text }” is not a valid number.
reason-xiangqi_fen_extra = The FEN should end before “{ $text }”.
reason-xiangqi_fen_no_general = { xiangqi-side } has no general in this position.
reason-xiangqi_fen_too_many = { xiangqi-side } has too many { xiangqi-role }s in this position: the most is { $most }.
reason-xiangqi_fen_misplaced = { xiangqi-side }'s { xiangqi-role } can never stand on { $square }.
reason-xiangqi_fen_facing = The generals face each other in this position.
reason-xiangqi_fen_check = { xiangqi-side } is in check in this position, but it is the other side's turn.
reason-xiangqi_start_over = The game is already over in this starting position.

## Xiangqi: the window

xiangqi-check = Check
goal-xiangqi = Checkmate the general to win
xiangqi-captures = Captures
xiangqi-captures-count = { $red } : { $black }
xiangqi-taken-by = { xiangqi-side }
