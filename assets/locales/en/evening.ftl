# Queueing, swapping seats and the rest of an evening at one table
notice-switched = The host changed the game to { $game }
notice-layout-known = { $name } saw your layout as your ally, and is now an opponent. You may want to change it
incident-queued = { $name } joined the queue
incident-seated = { $name } takes the free seat
incident-made-way = { $name } makes way for { $other }
incident-asked-swap = { $name } asks to swap seats with { $other }
incident-declined-swap = { $name } will not swap seats with { $other }
incident-swapped = { $name } and { $other } swapped seats
incident-asked-behind = { $name } asks to sit behind { $other }
incident-declined-behind = { $name } will not show { $other } their pieces
incident-let-behind = { $other } sits behind { $name }
incident-entrusted = { $name } turned autoplay on
incident-took-over = { $name } turned autoplay off
whisper-line = [to ally] { $text }
queue-line = Queue: { $names }
score-match = Score: { $left } { $one } : { $other } { $right }{ $draws ->
        [0] {""}
       *[other] {" "}({ $draws } drawn)
    }
score-us = Us
score-them = Them
score-each = { $name } { $wins }W { $draws ->
        [0] {""}
       *[other] { $draws }D{" "}
    }{ $losses }L
score-line = So far: { $scores }
score-streak = { $name } has won { $count } in a row
rating-change = { $kind ->
        [points] Points
       *[rating] Rating
    } { $score } ({ $change })
terminal-ally-layout = Your ally { $name } lays out: { $cells }
terminal-answer-swap = Type "swap { $seat }" to agree, or "swap no".
terminal-answer-behind = Type "behind yes { $name }" to agree, or "behind no { $name }".
terminal-may-queue = Type "queue" to wait for a seat.
reason-queue_seated = You have a seat already.
reason-queue_full = { $most } people are in the queue already.
reason-swap_own_seat = That is your own seat.
reason-behind_forbidden = This table lets nobody sit behind a player.
reason-behind_nobody = Nobody is playing in that seat.
reason-behind_playing = You cannot see another's pieces while you are in the game.
reason-behind_seen = You see those pieces already.
reason-behind_one_side = In one game you can see only one side's pieces.
reason-behind_declined = { $name } has already said no in this game.
reason-behind_computer = A person plays on that side, and the computer cannot agree for them.
reason-behind_full = { $most } requests to sit behind have been made in this game already.
reason-whisper_forbidden = This table has no allies' chat.
reason-whisper_unheard = Your ally is away, or is a computer, and would not hear it.
reason-draft_forbidden = A layout can be shown only to an ally who will see it in the game.
reason-entrust_forbidden = This game has no autoplay.
reason-switch_one_screen = That game cannot be played at one screen.
queue-offer = You would be number { $place } in the queue. { $custom ->
        [winner] Here the winner stays, and the next in the queue takes the loser's seat.
       *[free] You watch until a seat is free, and then it is yours.
    }
queue-waiting = You are number { $place } in the queue for a seat.
