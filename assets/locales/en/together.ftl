# An evening at one table, in the window
table-result = Result
table-switch = Game & rules
table-switch-title = Change the game or the rules
table-queue = Queue
table-unqueue = Leave queue
table-queued = { $name }, number { $place } in the queue
table-own-place = You are no. { $place }
table-seat-swap = Swap
table-seat-swap-tip = Ask to swap seats
table-awaited = They are ready
table-entrust = Auto
table-entrust-tip = The computer moves for you until you take over again
table-entrusted = Autoplay
table-take-back = Take over
table-behind = Sit behind
table-behind-item = { $side }: { $name }
table-sat-behind = You sit behind
table-say-to-all = Everyone
table-say-to-ally = Ally
table-whisper-hint = To your ally only
request-swap = { $name } asks to swap seats with you
request-swap-sent = You have asked { $name } to swap
request-behind = { $name } asks to sit behind you, and would see all your pieces for this game
request-behind-sent = Waiting for { $name } to agree
request-entrusted = The computer is moving for you
help-together = Staying together
help-switch-title = Another game, another seat
help-switch =
    Between games the host can choose another game under "Game & rules", and everyone stays.
    "Swap" on another player's card asks them to change seats with you.
help-queue-title = The queue
help-queue =
    With no seat to take, choose "Queue". You watch until a seat is free, and then it is yours.
    Where the winner stays, the loser's seat goes to the first in the queue, and the loser joins its end.
help-sharing-title = Junqi: autoplay, allies' chat, sitting behind
help-sharing =
    "Auto" lets the computer move for you, until you take over or make a move yourself.
    A table can let allies talk in private, and let a spectator or a fallen ally sit behind a player. That player must agree, and one can see only one side in a game.
blocks-see-fields = See the fields
blocks-see-result = See the result
