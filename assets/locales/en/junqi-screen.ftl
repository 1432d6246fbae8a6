## Junqi on screen: pieces and the board

junqi-guess-9 = 9?
junqi-guess-8 = 8?
junqi-guess-7 = 7?
junqi-guess-6 = 6?
junqi-guess-5 = 5?
junqi-guess-4 = 4?
junqi-guess-3 = 3?
junqi-guess-2 = 2?
junqi-guess-1 = E?
junqi-guess-B = B?
junqi-guess-M = M?
junqi-guess-F = F?
rule-junqi-sight-usual = Hidden
junqi-camp = Camp
junqi-rail = Rail
junqi-road = Road
junqi-headquarters = HQ
junqi-step = Move { $n }
junqi-opening = Opening
junqi-goal-teams = Take both enemy flags to win.
junqi-goal-alone = Take the enemy's flag to win.
junqi-quiet = { $count ->
    [one] Draw in 1 move without a fight
   *[other] Draw in { $count } moves without a fight
}

## Junqi on screen: laying out

junqi-arrange = Laying out
junqi-arrange-how = This layout is legal as it is. To swap two pieces, click both, or drag one onto the other.
junqi-arrange-ready = You are ready. You can still swap pieces until the game begins.
junqi-arrange-watch = The players are laying out. The game begins when all are seated and ready.
junqi-arrange-mirror = Mirror
junqi-arrange-random = Random
junqi-arrange-library = Library

## Junqi on screen: seats

junqi-role-me = You
junqi-role-ally = Ally
junqi-role-next = Right enemy
junqi-role-previous = Left enemy
junqi-role-enemy = Enemy
junqi-chances = Timeouts
junqi-chances-left = { $count } left
junqi-chances-tip = A timeout or a pass uses one. With none left, the player is out.
junqi-count = { $count } pcs
junqi-state-your-turn = Your turn
junqi-state-flag = Marshal lost
junqi-state-move = Moved
junqi-state-win = Took a piece
junqi-state-lose = Lost an attack
junqi-state-both = Traded pieces
junqi-state-pass = Passed
junqi-state-waiting = Waiting
junqi-state-claimed = Out · Stayed away
junqi-state-out = Out · { $why }
junqi-fight-win = Attack won
junqi-fight-lose = Attack lost
junqi-fight-both = Both fell
junqi-note-pass = { $name } passed
junqi-note-timeout = { $name } ran out of time
junqi-note-flag = { $name } lost the marshal: flag shown
junqi-note-out-flag = { $name } lost the flag and is out
junqi-note-out-stuck = { $name } has no move and is out
junqi-note-out-timeouts = { $name } is out after five timeouts
junqi-note-out-resigned = { $name } resigned and is out
junqi-you-are-out = You are out, and watching.

## Junqi on screen: panels and marks

table-pass = Pass
table-pass-tip = Skip this move. It costs one timeout.
junqi-pass-title = Pass this move?
junqi-pass-text = A pass counts as a timeout. { $left ->
    [0] This is your last one, so passing puts you out.
   *[other] You will have { $left } left, and with none left you are out.
}
junqi-losses = My losses
junqi-losses-theirs = Their losses
junqi-losses-count = { $count } in all
junqi-no-losses = No losses yet
junqi-review = Review
junqi-review-start = Starting layouts
junqi-mark-hint = Click a hidden piece to note a private guess
junqi-mark-title = Your guess
junqi-mark-clear = Erase
junqi-proven-nothing = Nothing is known about it yet.
junqi-proven-is = It must be: { $ranks }.
junqi-proven-among = It can only be: { $ranks }.
junqi-proven-not = It cannot be: { $ranks }.

## Junqi on screen: the card of rules

junqi-help = Who beats whom
junqi-help-title = Who beats whom
junqi-help-order = Each piece beats all to its right. Equal pieces both fall.
junqi-help-bomb = Falls together with anything it meets. Never starts in the front row.
junqi-help-mine = Never moves. An engineer clears it, a bomb falls with it, and any other attacker dies. Starts in the last two rows.
junqi-help-flag = Never moves, and stands in a headquarters. Lose it and you are out. It is shown when your marshal falls.
junqi-help-moves-title = Moving
junqi-help-moves = One step by road, or any distance along a clear railway. Only an engineer turns sharp corners. A piece in a camp (a circle) cannot be attacked, and one in a headquarters never moves again. Five timeouts or passes, or having no move, put you out.
junqi-help-trust-title = Who holds the secrets
junqi-help-trust = The host's computer holds every hidden piece and referees. At the end each computer checks the whole game. That catches a swapped piece or a false ruling, but it cannot detect a host who looked. A host who only watches is a neutral referee.
