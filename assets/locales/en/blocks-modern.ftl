## The keys

blocks-action-restart = Restart (in practice)
blocks-action-turns = Attack in turn; item on self
blocks-action-aim = Aim or use item at { $n }
blocks-keys-for-classic = Classic style
blocks-keys-for-modern = Modern style
blocks-keys-presets = Presets
blocks-preset-classic = ↑ turns counter-clockwise
blocks-preset-clockwise = ↑ turns clockwise
blocks-preset-wasd = WASD moves
blocks-keys-taken = That key was taken away from “{ $action }”.
blocks-keys-remove = Remove the second key
blocks-keys-soft = Time a row in a soft drop
blocks-keys-instant = Instant
blocks-keys-clockwise = Clockwise
blocks-keys-counterclockwise = Counter-clockwise
blocks-keys-aim = Choose a target
blocks-controls = Keys
blocks-controls-long = Keys and handling

## A round

blocks-hold-title = Hold
blocks-pps = Pieces/s
blocks-apm = Attack/min
blocks-rates = { $pieces } PPS · { $attack } APM
blocks-attack = Attack
blocks-spins = T-spins
blocks-best-combo = Best combo
blocks-rows-due = { $count } due
blocks-rows-later = { $count } on the way
blocks-aimed = Aimed at
blocks-in-turn = Next in turn
blocks-aims-at-you = Aims at you
blocks-call-spin = T-spin
blocks-call-mini = Mini T-spin
blocks-call-rows = { $rows ->
    [1] Single
    [2] Double
    [3] Triple
   *[other] Quad
}
blocks-call-empty = All clear
blocks-call-combo = Combo { $count }
blocks-call-again = B2B ×{ $count }
blocks-call-sent = Attack { $count }
blocks-call-cancelled = Cancelled { $count }
blocks-log-sent = → { $name }: +{ $rows }
blocks-log-sent-you = → you: +{ $rows }

## Handicaps

blocks-handicap = Handicap
blocks-handicap-about = For the stronger player: weaker attacks, and rows that rise by themselves.
blocks-handicap-level = { $level ->
    [0] No handicap
   *[other] Handicap { $level }
}
blocks-handicap-tag = H{ $level }
blocks-handicap-both = { $percent }% attack, a row every { $seconds } s
blocks-handicap-attack = { $percent }% attack
blocks-handicap-no-points = A round with a handicap earns no points

## Practice

blocks-practice = Practice
blocks-free-classic = Classic, free play
blocks-free-modern = Modern, free play
blocks-to-practice = Other practice
blocks-restart = Restart
blocks-again = Again ({ $key })
blocks-time = Time
blocks-time-left = Time left
blocks-rows-left = Rows left
blocks-score = Score
blocks-best = Your best
blocks-bests-choose = Choose a goal to see your bests
blocks-bests-none = No result yet. Set the first
blocks-replay = Replay
blocks-stamp-done = DONE
blocks-not-reached = Not finished
blocks-not-counted = this attempt does not count
blocks-first-best = New best!
blocks-new-best = New best, by { $gap }!
blocks-equal-best = equal to your best
blocks-short-of-best = { $gap } off your best
blocks-gap-time = { $gap } s
blocks-gap-score = { $gap } points
blocks-remark-feat = Finished: { $name }

## The help

help-blocks-modern-title = The modern style
help-blocks-modern =
    The field is 10 by 20. The seven shapes come in bags of seven, each always in its own colour. You can hold one piece, and see the next five. There are no items unless the host adds them.
    Clearing two rows or more, T-spins and combos attack. An attack first cancels the rows that wait for you, and the rest goes to one enemy. Overtime's rows come faster than in the classic style.
help-blocks-table-title = What a clear sends
help-blocks-table =
    Pieces that clear one after another make a combo, which adds the rows of the second table. An all clear leaves the field empty.
    A quad or a spin that follows another, with no plain clear between, is back-to-back (B2B) and sends one row more.
help-blocks-sent = Rows sent
help-blocks-plain = Plain
help-blocks-in-a-row = Clear in a row
help-blocks-added = Rows added
help-blocks-spins-title = T-spins
help-blocks-spins =
    Let a T down to the mouth of a slot, and turn it in as its last move. It is a T-spin if three of the four corners around its centre are filled; walls and floor count.
    Unless both corners beside its point are filled, it is usually only a mini.
help-blocks-cancelling-title = Cancelling
help-blocks-cancelling =
    Rows that are sent to you wait at the left of your field: gold on their way, and red half a second later. Red ones rise when a piece locks and clears nothing, eight at most, with one hole for each attack.
    They cannot rise while you keep clearing, and your attacks cancel them row for row.
help-blocks-aiming-title = Aiming
help-blocks-aiming =
    With several enemies, they take your attacks in turn, and a crosshair marks the next. Press the key shown on a field, or click the field, to attack only that player.
    Your own key, or a second click, lets them take turns again. If you have an item, these keys and clicks also use it.
help-blocks-tuning-title = Keys and handling
help-blocks-tuning =
    Click “Keys” under the field. Each action can have two keys, and the delay (DAS), the repeat (ARR) and the soft drop can each be made instant. Each style has its own keys. These are yours now.
help-blocks-training = Goals and handicaps
help-blocks-goals-title = Practice goals
help-blocks-goals =
    Alone, in the modern style, you can choose a goal.
    40 rows: clear them as fast as you can.
    Two minutes: score all you can. Quads, spins, combos, back-to-back and all clears earn most.
    Digging: clear the 10 rows at the bottom as fast as you can.
help-blocks-bests-title = Bests and restarting
help-blocks-bests =
    In the hall, open “More” and the practice, then choose a goal at the right of the field. Every finished attempt is kept. The best are listed with the result, and a click replays one.
    The restart key (R, unless you change it) begins again at any time. The attempt that you give up leaves no record.
help-blocks-handicap-title = Handicaps
help-blocks-handicap =
    A beginner and an expert can share a round. Before it, the stronger player takes a handicap on their own seat, and the host chooses for a computer. Only the modern style has them.
    The higher it is, the weaker your attacks, and the more often a row comes by itself. Such a round earns no points.
help-blocks-attack-left = Attack left
help-blocks-row-every = A row every
