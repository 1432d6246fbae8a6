## The table: top bar

table-hall = Hall
table-sound = Sound
table-muted = Muted
table-settings = Settings
table-code = Code { $code }
table-copy = Copy
table-copy-tip = Copy the table's code. Its address is { $address }.
table-copied = Copied the code { $code }
table-address = Address { $address }
table-no-undo = No undo
table-watchers-unheard = Spectators muted for players
table-link-up = Connected
table-link-down = Reconnecting
table-link-closed = Closed
table-link-lost = Connection lost. Reconnecting...

## The table: seats

table-me = you
table-host = host
table-one-screen = At this screen
table-free-seat = Free seat
table-your-turn = Your turn
table-thinking = Thinking
table-away = Offline
table-is-ready = Ready
table-is-unready = Not ready
table-winner = Winner
table-spent = { $minutes ->
    [0] { $seconds } s this move
   *[other] { $minutes } min this move
}
table-seat-sit = Sit here
table-seat-change = Move here
table-seat-stand = Stand up
table-seat-unseat = Unseat

## The table: moves

table-moves = Moves
table-round = Move { $n }
table-ply = Move { $n }
table-no-moves = No moves yet
table-step-first = To the start (↑)
table-step-back = One move back (←)
table-step-forward = One move on (→)
table-step-last = To the latest move (↓)
table-no-sides = This board is the same way up for both sides.
table-flip = Flip the board
table-reviewing = Earlier position · click to return
table-reviewing-turn = Your turn · click to return to the game
table-touch-reviewing = This is an earlier position. Return to the latest one first.
table-touch-watching = You are watching, so you cannot move.

## The table: buttons and offers

table-undo = Undo
table-draw = Draw
table-restart = Restart
table-resign = Resign
table-sit = Take a seat
table-ready = Ready
table-rematch = Rematch
table-unready = Cancel ready
table-rules = Setup
table-shuffle = Shuffle
table-accept = Accept
table-decline = Decline
table-withdraw = Withdraw
table-rotate = Turn the board
table-next-game = Next game
table-resign-out-text = You are out, and your pieces leave the board. An ally who is still in plays on.
table-resign-round-text = You will be out at once. Any teammates play on.
table-offer-agreed = Agreed: { $names }
table-offer-awaited = Waiting for: { $names }
table-own-offer = { $kind ->
    [draw] You offered a draw.
    [undo] You asked to undo your move.
    [takeover] You asked for everyone’s layout.
   *[restart] You asked to start again.
} Waiting for an answer...
table-their-offer = { $name } { $kind ->
    [draw] offers a draw.
    [undo] asks to undo a move.
    [takeover] is the new host, and asks for everyone’s layout.
   *[restart] asks to start again.
}

## The table: chat and spectators

table-chat = Chat
table-log = Log
table-chat-hint = Say something...
table-chat-enter = Chat: Enter
table-chat-unheard = Players cannot hear you
table-aside = (to spectators) { $text }
table-send = Send
table-say-hello = Good luck
table-say-praise = Nice!
table-say-thanks = Good game
table-watchers = Spectators
table-watchers-tab = Viewers { $count }
table-watcher-count = { $count }
table-no-watchers = Nobody is watching yet

## The table: between games

table-you-win = You win!
loser-resign = { $names } resigned
loser-absent = { $names } did not come back
loser-timeout = { $names } ran out of time
loser-team = { $names } are out
table-see-board = See the board
table-wait-title = { $stage ->
    [seat] A seat is free
    [players] Waiting for players
    [others] Waiting to begin
   *[you] Ready to play?
}
table-wait = { $stage ->
    [shared] Start the next game when you like.
    [seat] Take the free seat to play, or stay and watch.
    [players] The game begins when every seat is taken and everyone is ready.
    [you] Everyone else is ready, and waiting for you.
    [swap] Sides swap for the next game.
    [all] The game begins when everyone is ready.
   *[others] Waiting for { $names } to get ready.
}
table-invite-title = Invite friends
table-invite = Friends on this network see the table in their hall. If they do not, give them its code:

## The table: dialogs

table-agree = Agree a draw
table-play-on = Play on
table-stay = Stay
table-leave = Leave
table-quit = Quit
table-watch = Watch
table-to-hall = Back to the hall
table-resign-title = Resign?
table-resign-text = The game ends, and { $side } loses.
table-draw-title = End in a draw?
table-draw-text = The game ends with no winner.
table-restart-title = Start again?
table-restart-text = This game does not count, and a new one begins.
table-leave-title = Leave the table?
table-quit-title = Quit Lanting?
table-go-shared = The game is not over. Leaving ends it.
table-go-resigns = The game is not over. If you go now, you resign.
table-go-voids = You are the host, and the round is not over. If you leave now, you lose it, and it is void for the others unless your leaving decides it. Another player then takes the table over.
table-go-voids-and-closes = You are the host, and the round is not over. If you leave now, the table closes, and the round is void unless your leaving decides it.
table-go-hands-on = You are the host. If you go, another player takes the table over, and everyone else stays.
table-go-hands-game-on = You are the host. If you go, one of the players takes the table over, and the game with it.
table-go-resigns-and-hands-on = The game is not over. If you go now, you resign, and another player takes the table over.
table-go-ends-game = You are the host, and no player is here to take over. If you go, the table closes and the game is void.
table-go-closes = You are the host, and nobody else has a seat. If you go, the table closes for the spectators too.
table-go-resigns-and-closes = The game is not over. If you go now, you resign, and with no player here to take over, the table closes.
table-denied-title = No seat for you
table-trouble-title = Could not save
table-closed-title = The table has closed
table-closed-after = { $cause } Last game: { $result } ({ $why })
table-rules-title = Change the rules

## The table: who is here

table-people = { $count }
table-no-watching = No spectators
people-title = People at the table
people-nobody = Nobody else is here yet.
people-hint = Muting hides someone’s chat from you. They are not told.
people-hint-host = Muting hides someone’s chat from you. A person whom you remove cannot come back, and nobody new can join from their address.
people-watching = watching
people-mute = Mute
people-unmute = Unmute
people-remove = Remove
people-remove-sure = Confirm

## The table: being away

table-absent = { $seconds ->
    [0] { $name } is still away
    *[other] { $name } is away: waiting { $seconds } s
    }
table-adrift = { $seconds ->
    [0] { $why }
   *[other] { $why } · { $seconds } s
}
table-choices = Stop waiting...
table-keep-waiting = Keep waiting
table-keep-waiting-hint = You can still choose later.
table-relieve = Let the computer play
table-relieve-hint = { $name } gets the seat back on returning.
table-stands-in = for { $name }
table-go-on = Go on without them
table-go-on-hint = You host a copy of this game, which is unrated.
table-go-on-title = Go on without them?
table-go-on-text = The game so far is copied to a new table, which you host. The copy is unrated. There you can give an absent player’s seat to the computer, or put it out. If the fault is in your own network, the others may still be playing the original.
table-claim = Claim the game
table-claim-hint = You win. It is rated once { $name }’s program confirms the absence.
table-claim-alone = Claim the game
table-claim-alone-hint = You win. It is rated once the other program confirms the absence.
table-claim-title = Claim the game?
table-claim-text = You leave the table, and cannot resume this game. When you are both online again, the other program confirms your win if it was closed, asleep or without a network. If it was waiting too, the game is not rated.
table-claim-seat = Put that seat out
table-claim-seat-hint = { $name } is out, as if by resigning.

## The table: a new host asks for the layouts

table-paused = Paused
table-gathering = Paused for a change of host
table-gathering-own = You are the new host
table-takeover-text = To referee, { $name } needs your layout. If you agree, { $name }’s computer will hold your whole army, and nobody can tell whether they look. If you refuse, the game waits.
table-takeover-yes = Send my layout
table-takeover-no = Refuse
table-layouts-awaited = Nobody can move yet. Waiting for layouts from: { $names }
table-ask-again = Ask again

## Bad networks
table-link-offline = No network
table-offline = This computer has no network. Play goes on when it is back
table-move-anyway = Your clock runs. Move now, and it is sent later
table-move-kept = Your move is kept, and your clock has stopped
table-no-heir-title = Nobody can take over
table-no-heir-text = { $role ->
    [plays] The other players’ computers cannot reach each other, probably because of their firewalls. You can resign and go to the hall, while Lanting serves their game in the background until it ends. If you go anyway, the game is void.
   *[watches] The players’ computers cannot reach each other, probably because of their firewalls. You can go to the hall, while Lanting serves their game in the background until it ends. If you go anyway, the game is void.
}
table-result-owed-title = A player has yet to get the result
table-result-owed-text = The players’ computers can reach each other only through yours. You can go to the hall, while Lanting waits for them in the background for up to a minute and a half. If you go anyway, the game may not be rated until they meet again.
table-serve = Serve in the background
table-go-anyway = Go anyway
serving-reminder = Still hosting a game in the background · Go back to it
serving-done = The table in the background no longer needs you
