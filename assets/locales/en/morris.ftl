## Cheng San Qi: names and rules

game-morris = Cheng San Qi
seat-morris-0 = Twigs
seat-morris-1 = Pebbles
rule-morris-variant = Variant
rule-morris-variant-usual = 9 pieces each
rule-morris-variant-chengsan = Cheng San Qi
rule-morris-variant-dasan = Da San Qi
rule-morris-variant-nine = Nine Men's
rule-morris-variant-twelve = Twelve Men's
rule-morris-variant-chengsan-about = 9 pieces, diagonals. Pieces in mills are safe. A capture while placing blocks its point.
rule-morris-variant-dasan-about = 12 pieces, diagonals, blocked points. Pieces in mills can be taken, a double mill takes two, and the second player slides first.
rule-morris-variant-nine-about = 9 pieces, no diagonals. Pieces in mills are taken last. A side with three pieces flies.
rule-morris-variant-twelve-about = 12 pieces, diagonals. Pieces in mills are taken last. A side with three pieces flies.
rule-morris-diagonals = Diagonals
rule-morris-diagonals-default = As in the variant
rule-morris-diagonals-on = With diagonals
rule-morris-diagonals-off = No diagonals
rule-morris-all-in-mills = When every enemy piece is in a mill
rule-morris-all-in-mills-default = As in the variant
rule-morris-all-in-mills-pass = All in mills: safe
rule-morris-all-in-mills-take = All in mills: take one
rule-morris-clock = Clock
morris-capture-mark = ×
morris-diagram-key = X Twigs ({ $twigs } in hand)  O Pebbles ({ $pebbles } in hand)  # blocked

## Cheng San Qi: endings

ending-two_pieces = down to two pieces
ending-blockade = by blockade
ending-full_board = the first player loses on a full board
ending-idle_slides = 100 slides without a capture
loser-two_pieces = Only two pieces are left to { $names }
loser-blockade = { $names } cannot move
loser-full_board = The board is full, and { $names } placed first
reason-morris_repeated = This position has stood twice. A third time draws.
reason-morris_draw_near = Slides left before a draw, unless a piece is taken: { $count }.

## Cheng San Qi: refused moves

reason-morris_move_syntax = “{ $text }” is not a move. Place with d2, slide with d2-d3, and add xa7 to take.
reason-morris_no_point = The board has no point { $point }.
reason-morris_over = One side has fewer than three pieces, so the game is over.
reason-morris_must_place = Place all the pieces in your hand before you slide one.
reason-morris_must_slide = All your pieces are placed. Choose one of them to slide.
reason-morris_no_piece = There is no piece on { $point }.
reason-morris_not_your_piece = That piece is your opponent's.
reason-morris_no_step = The piece must move to another point.
reason-morris_occupied = There is already a piece on { $point }.
reason-morris_blocked = { $point } is blocked until every piece has been placed.
reason-morris_not_adjacent = A piece slides one step along a line, to an empty point.
reason-morris_no_mill = That move makes no mill, so it takes nothing.
reason-morris_must_take = That move makes a mill and must take { $count }. Add x and the point for each, as in xa7.
reason-morris_takes_too_many = That move takes only { $count }.
reason-morris_taken_twice = The piece on { $point } cannot be taken twice.
reason-morris_own_piece = You cannot take your own piece.
reason-morris_in_mill = The piece on { $point } is in a mill. Take one that is not.
reason-morris_all_in_mills = Every enemy piece is in a mill, so none can be taken.

## Cheng San Qi: refused positions

reason-morris_position_syntax = “{ $text }” is not a position. The start is “.../.../.../....../.../.../... 0 9 9 0”: seven ranks, the seat to move, both hands, and the slides since a capture.
reason-morris_position_letter = “{ $text }” means nothing in a position. Use x, o, # or a full stop.
reason-morris_position_too_many = A side has at most { $most } pieces, on the board and in hand.
reason-morris_position_too_few = The sides cannot both have fewer than three pieces.
reason-morris_position_hands = The pieces in hand do not fit the seat to move.
reason-morris_position_blocked = Too many points are blocked. Each needs a capture while placing, in a variant that blocks.
reason-morris_position_slides = The count of slides must be 0 while pieces are in hand.

## Cheng San Qi: the window

morris-your-turn = Your turn: { $task }
morris-side-turn = { $side }: { $task }
morris-their-turn = { $name } ({ $side }) to { $stage ->
    [place] place a piece
    [fly] fly a piece
   *[slide] slide a piece
}
morris-task = { $stage ->
    [place] place a piece on an empty point
    [fly] with three left, fly a piece to any empty point
    [target] move it to a green dot
    [stuck] that piece is hemmed in, so pick another
   *[slide] slide a piece one step along a line
}
morris-take = a mill! Take a ringed { $seat ->
    [0] pebble
   *[1] twig
}
morris-take-two = a double mill! Take two ringed pieces
morris-take-second = take one more ringed piece
morris-over = The game is over
goal-morris = Three in a line captures. Leave them two pieces to win
morris-call-off = Call off
morris-call-off-tip = Or press Escape, or right-click
morris-nothing-taken = That mill took nothing: all the other side's pieces are in mills
morris-slide = Every piece is placed. Now they slide
morris-slide-again = Every piece is placed. The second player slides first, and so moves again
morris-blocked = A rock blocks a captured point until placing ends
morris-in-hand = { $count } in hand
morris-on-board = { $count } in play
morris-lost = { $count } lost
reason-morris_choose_capture = First take a ringed piece, or call the move off.
