## Block Battle: the table's rules

rule-blocks-seats = Seats
rule-blocks-seats-6 = 6 seats
rule-blocks-seats-5 = 5 seats
rule-blocks-seats-4 = 4 seats
rule-blocks-seats-3 = 3 seats
rule-blocks-seats-2 = 2 seats
rule-blocks-seats-1 = Practice
rule-blocks-items = Items
rule-blocks-items-on = With items
rule-blocks-items-usual = With items
rule-blocks-items-off = No items
rule-blocks-shapes = Shapes
rule-blocks-shapes-nine = Nine, at random
rule-blocks-shapes-seven = Seven, in bags
rule-blocks-previews = Previews
rule-blocks-previews-1 = 1 preview
rule-blocks-previews-2 = 2 previews
rule-blocks-previews-3 = 3 previews
rule-blocks-previews-4 = 4 previews
rule-blocks-previews-5 = 5 previews
rule-blocks-hold = Hold
rule-blocks-hold-off = No hold
rule-blocks-hold-on = With hold

## Block Battle: between rounds

blocks-points = { $points } pts
blocks-record = { $wins } W, { $losses } L
blocks-tonight = Tonight { $points } pts
blocks-remove = Remove
blocks-move-here = Move here
blocks-add-bot = Add a bot, from 1 (easy) to 5
blocks-uneven = The sides are uneven: the smaller has almost no chance.
blocks-starts-itself = Seats may stay empty. It starts when everyone seated is ready.
blocks-cannot-start = The round cannot start yet
blocks-are-you-ready = Are you ready?
blocks-starting = About to start
blocks-waiting-for = Waiting for { $names }

## Block Battle: a round

blocks-get-ready = Get ready
blocks-rows = Rows
blocks-speed = Speed
blocks-next = Next
blocks-hold = Hold { $key }
blocks-item = Item
blocks-item-count = Items { $count }
blocks-no-item = Clear its row to gain one
blocks-square = Square: attacks
blocks-round = Round: helps
blocks-aim-enemy = For an enemy
blocks-aim-friend = For your side
blocks-threat = Incoming
blocks-threat-none = Nothing for now
blocks-threat-rows = { $count ->
    [one] row
   *[other] rows
}
blocks-threat-next = Lands with this piece
blocks-threat-split = { $due } now, { $later } after that
blocks-seconds = { $count } s
blocks-stamp-out = OUT
blocks-ally = Ally
blocks-near-top = In danger
blocks-battle = Battle
blocks-left = { $count } left
blocks-overtime-in = Overtime in { $time }
blocks-overtime = Overtime
blocks-overtime-begins = Overtime: rows rise for everyone
blocks-said = { $name }: { $text }
blocks-log-out = is out
blocks-log-attack = sent { $rows } rows
blocks-log-self = used { $item }
blocks-log-you = → you: { $item }
blocks-log-other = → { $name }: { $item }
blocks-chatting = Chatting: Enter or Esc to play
blocks-watching = Watching { $name }
blocks-watch-hint = Click a field to enlarge it
blocks-fallen = You are out. See who wins
blocks-fallen-team = You are out, but your team is in
blocks-pause = Pause
blocks-paused = Paused
blocks-resume = Resume ({ $key })
blocks-finish = Finish
blocks-keys-move = Move
blocks-keys-turn = Turn
blocks-keys-drop = Drop
blocks-keys-use = Use the item
blocks-keys-discard = Discard it

## Block Battle: the result

blocks-place = You came { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
blocks-practice-over = Practice is over
blocks-team-won = { $team } team won
blocks-practice-free = Practice does not count for points
blocks-column-place = Place
blocks-column-title = Title
blocks-column-items = Got / used
blocks-column-points = Points
blocks-column-tonight = Tonight
blocks-pieces = Pieces
blocks-items-gained = Items gained
blocks-items-used = Items used
blocks-to-seats = Back to the seats

## Block Battle: each item's glyph, name and effect

blocks-glyph-plus1 = +1
blocks-item-plus1 = Add 1
blocks-about-plus1 = A row rises from below.
blocks-glyph-plus2 = +2
blocks-item-plus2 = Add 2
blocks-about-plus2 = Two rows rise from below.
blocks-glyph-plus3 = +3
blocks-item-plus3 = Add 3
blocks-about-plus3 = Three rows rise from below.
blocks-glyph-minus1 = −1
blocks-item-minus1 = Cut 1
blocks-about-minus1 = The bottom row vanishes.
blocks-glyph-minus2 = −2
blocks-item-minus2 = Cut 2
blocks-about-minus2 = The two bottom rows vanish.
blocks-glyph-minus3 = −3
blocks-item-minus3 = Cut 3
blocks-about-minus3 = The three bottom rows vanish.
blocks-glyph-haste = H
blocks-item-haste = Haste
blocks-about-haste = Pieces fall three times as fast for 10 s.
blocks-glyph-calm = C
blocks-item-calm = Calm
blocks-about-calm = Pieces fall half as fast for 10 s.
blocks-glyph-quake = Q
blocks-item-quake = Quake
blocks-about-quake = Each row shifts sideways.
blocks-glyph-wipe = W
blocks-item-wipe = Wipe
blocks-about-wipe = Items in the field turn plain.
blocks-glyph-settle = ↓
blocks-item-settle = Settle
blocks-about-settle = Tiles fall and fill the holes.
blocks-glyph-swap = ↔
blocks-item-swap = Swap
blocks-about-swap = You trade fields with the target.
