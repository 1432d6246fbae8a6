## Help: the reader. In a section's text, each line is a paragraph.

help-title = Help
help-rules = Rules
help-close = Close
help-next = Next: { $topic }
help-controls = Controls
help-yes = Yes
help-no = No
help-call = { $call } · Back to the table
help-call-turn = Your turn, { $time } left
help-call-round = The round goes on without a pause
help-call-over = The game is over
help-call-offer = { $kind ->
    [draw] A draw is offered
    [undo] An undo is asked for
    [takeover] The new host asks for your layout
   *[restart] A restart is asked for
}

## Help: the hall and the table

help-hall = Hall and tables
help-start = Getting started
help-create-title = Open a table
help-create =
    Lanting needs no server and no account. Everyone just has to be on the same Wi-Fi or wired network.
    Click "Create a table", then choose a game and its rules. You are now the host, and your table appears in everyone's hall. If the firewall asks, allow Lanting. Give the table a password to keep it for your friends.
help-join-title = Join a table
help-join = Each card in the hall is a table. Click a free seat to play, or "Watch" to look on. Once seated, click "Ready".
help-one-screen-title = Share one computer
help-one-screen = "Two at one screen", under "More" in the hall, lets you take turns with one mouse. It needs no network.
help-finding = Finding a table
help-code-title = Codes and addresses
help-code =
    Every table has a code and an address. The host sees the code above the board, and a click copies it. Pointing at it shows the address.
    Click "Join by code", under "More" in the hall, and enter either one.
help-missing-title = A friend's table does not show
help-missing =
    1. Ask for the code and join with that. Dormitory routers often stop the messages that fill the hall.
    2. Check that you are both on the same network. Your own address is at the foot of the hall.
    3. Ask the host to allow Lanting in the firewall, on public networks too.
    4. Some campus networks keep computers apart altogether. Connect both to one phone's hotspot instead.
help-grey-title = A table that cannot be joined
help-grey = A grey card has stopped answering, and goes in a few seconds. "Needs update" means that you and the host have different versions of Lanting.
help-table = At a table
help-lobby-title = Before a game
help-lobby =
    The game starts when every seat is taken and everyone is ready. Until then you can move to a free seat, or stand up and watch.
    The host can change the game or its rules, shuffle the seats, and unseat someone who is not ready.
help-offers-title = Undo, draw and restart
help-offers =
    These are offers: the other players must accept. Moving instead of answering declines. An undo takes back your last move and any reply to it. The host can forbid undo.
    Resigning needs nobody's consent.
help-watching-title = Watching
help-watching = You can come in at any time, and get the whole game so far. Spectators can chat and turn the board. During a game their chat is kept from the players, unless the host says otherwise. The host can also allow no spectators. Click the head count in the top bar to mute someone or, as the host, to remove them.
help-going = Lost links, leaving
help-link-title = If your link drops
help-link =
    Lanting reconnects by itself, and your seat is kept. You can move while the link is down, and an outage never makes you lose on time. After you have been away for 60 seconds the others choose: keep waiting, claim the game, or let the computer play your seat until you return.
    A result counts once both sides’ programs have confirmed it. Yours confirms a claim only if it was closed, asleep or without a network.
    After a crash or a power cut, start Lanting again: the hall offers to resume a board game, even if you were its host.
help-new-host-title = If the host drops out
help-new-host =
    When most of the table can still reach each other, a player takes over within seconds. So a game of two survives a host who only watched, but waits for one who played. After 60 seconds you can go on without them, at an unrated copy of the table, or claim a game of two.
    In Junqi the new host asks for your layout, since their computer will then hold your army. Nobody moves until all have agreed. Only a missing player has their own layout, so that seat is waited for or put out.
help-leaving-title = Leaving
help-leaving =
    Leaving in the middle of a game resigns it, so Lanting asks first. A host who leaves hands the table to another player, with any board game; a round of Block Battle is void. The table closes only if nobody else has a seat.
    Reading this help does not stop the clocks. A red button above tells you when it is your turn.
help-keys = Shortcuts
help-key = Key
help-key-does = What it does
help-key-help = Opens or closes this help
help-key-full-screen = Switches to full screen and back
help-key-escape = Closes a dialog, or puts down the selected piece
help-key-enter = Confirms a dialog, or sends your chat
help-key-tab = Goes to the next button, which Space then presses
help-key-pinyin = In a text box, switches between pinyin and English
help-key-step = Shows the game one move earlier or later
help-key-ends = Shows the start of the game, or its latest move

## Help: Xiangqi

help-xiangqi-basics = The game
help-xiangqi-aim-title = Trap the enemy general
help-xiangqi-aim =
    Red moves first, and then the sides take turns, one move each. Pieces stand where the lines cross.
    Move onto an enemy piece to capture it. You win when the enemy general cannot escape capture.
    The gap across the middle is the river. The two boxes with diagonals are the palaces.
    In the diagrams, a green dot is a point that the piece can move to, a dashed ring is a capture, and a red cross is forbidden.
help-xiangqi-pieces = The pieces
help-xiangqi-chariot-title = Chariot 車
help-xiangqi-chariot = Goes any distance in a straight line, but cannot jump. It is the strongest piece.
help-xiangqi-horse-title = Horse 馬
help-xiangqi-horse =
    Goes one point straight, and then one diagonally outward.
    A piece on that first point blocks the horse's leg. Here its own soldier bars both forward moves.
help-xiangqi-cannon-title = Cannon 炮 砲
help-xiangqi-cannon =
    Moves like a chariot. To capture, it must jump over exactly one piece of either side, called the screen.
    Here the elephant is the screen, and the cannon can take the chariot.
help-xiangqi-elephant-title = Elephant 相 象
help-xiangqi-elephant =
    Goes exactly two points diagonally, and never crosses the river.
    A piece on the point between blocks the elephant's eye, as the black horse does here.
help-xiangqi-advisor-title = Advisor 仕 士
help-xiangqi-advisor = Goes one point diagonally, and never leaves the palace.
help-xiangqi-general-title = General 帥 將
help-xiangqi-general = Goes one point forward, back or sideways, and never leaves the palace.
help-xiangqi-soldier-title = Soldier 兵 卒
help-xiangqi-soldier = Goes one point forward. Once across the river, it may also go one point sideways. It never goes back.
help-xiangqi-winning = Check and mate
help-xiangqi-mate-title = Check and checkmate
help-xiangqi-mate =
    A general that could be captured next move is in check, and glows red. You must answer at once: move it, block the attack, or take the attacker.
    If nothing helps, it is checkmate. Here one chariot gives check and the other guards the way out, so Black has lost.
    You also lose if you have no legal move, or run out of time.
help-xiangqi-facing-title = Generals may not face each other
help-xiangqi-facing =
    The two generals may never stand on one file with nothing between them. Here Red's cannot step to the left.
    For the same reason, a lone piece between the generals cannot leave their file.
help-xiangqi-draws = Repetition, draws
help-xiangqi-repetition-title = Repeating moves
help-xiangqi-repetition =
    When a position stands for the third time, the game ends. A side that gave check with every move loses. Failing that, a side that chased the same piece with every move loses. If both did the same, or neither did, it is a draw.
    Lanting warns you before a move that would lose this way.
help-xiangqi-chase-title = What counts as a chase
help-xiangqi-chase =
    A chase is a new threat to take an unprotected piece. A horse, cannon, elephant or advisor that attacks a chariot is chasing even if the chariot is protected. A capture that becomes legal only because your own general steps aside is no chase.
    Generals and soldiers may chase freely. You may also chase a soldier short of the river, or a piece of the same kind that could take yours.
help-xiangqi-drawn-title = Other draws
help-xiangqi-drawn = The game is drawn after sixty moves each without a capture, when no chariot, horse, cannon or soldier is left, or when both players agree.
help-xiangqi-reading = Reading the moves
help-xiangqi-notation-title = C2=5: piece, file, way, number
help-xiangqi-notation =
    Each side counts the files 1 to 9 from its own right. C2=5, shown here, is the cannon on file 2 going sideways to file 5.
    R is a chariot, H a horse, C a cannon, E an elephant, A an advisor, K the general and P a soldier.
    + is forward, - is back and = is sideways. After + or -, the number is the distance; for a horse, elephant or advisor it is the new file.
    When two of a kind share a file, +R is the front one and -R the rear one.
help-xiangqi-moving-title = Making a move
help-xiangqi-moving =
    Click a piece and then its target, or drag it there. If the move is not allowed, Lanting says why.
    To put a piece down, click it again, right-click, or press Esc.
help-xiangqi-marks-title = Following the game
help-xiangqi-marks =
    Blue corners mark the last move. Click a move in the list, or use the arrow keys, to look back. This does not change the game.
    If the characters are hard to tell apart, Settings can put pictures on the pieces.

## Help: Junqi

help-junqi-basics = Board and layout
help-junqi-aim-title = Take the enemy flags
help-junqi-aim =
    Four play in two teams, and the player opposite is your ally. Two can also play, one against one. The first mover is drawn by lot, and turns go anticlockwise.
    Usually you see only your own ranks, and work out the rest from the fights. A table's rules may show your ally's too, or everyone's.
help-junqi-board-title = Your part of the board
help-junqi-board =
    Pieces stand on the small boxes. Thin lines are roads, and thick striped ones are railways.
    The five circles are camps. A piece in a camp cannot be attacked.
    The two houses are headquarters. A piece in one never moves again.
help-junqi-layout-title = Laying out
help-junqi-layout =
    Before the game, everyone arranges 25 pieces in secret. Camps start empty.
    The flag stands in a headquarters, mines in the last two rows, and no bomb in the front row.
    A legal layout is waiting for you, so you can simply click "Ready".
help-junqi-road-title = By road, one step
help-junqi-road =
    Each turn you move one piece. Mines and the flag never move.
    On a road, a piece goes one step. Green dots show where, and a dashed ring is an enemy that it can attack.
    The enemy in the camp is safe.
help-junqi-rail-title = By rail, any distance
help-junqi-rail =
    On a railway, a piece goes as far as it likes along one line, but cannot jump over anything.
    It cannot turn a corner. The four arcs are not corners: this piece can follow one and attack on the left.
    One move is by road or by rail, never both.
help-junqi-engineer-title = The engineer turns corners
help-junqi-engineer =
    An engineer, the piece with the spade, goes anywhere that clear rails lead, round any number of corners.
    Everyone sees the way that it took, so turning a corner gives it away.
help-junqi-fight-title = Fights
help-junqi-fight =
    Move onto an enemy to attack it. You cannot attack your ally. Any attacker takes a flag.
    Everyone learns who survived, but no rank is shown.
help-junqi-end = Going out
help-junqi-out-title = When a player is out
help-junqi-out =
    You are out when your flag is taken or bombed, when you have no move, when you resign, or at your fifth timeout. A pass counts as a timeout.
    Your pieces then leave the board, and your ally plays on. A team loses when both are out.
help-junqi-drawn-title = Draws
help-junqi-drawn = The 71st move in a row without a fight draws the game. So does the agreement of everyone who is still in. There is no undo.
help-junqi-moving-title = Arranging and moving
help-junqi-moving =
    While laying out, click two pieces to swap them, or drag one onto the other. "Mirror" swaps left and right, and "Random" deals a new layout. "Library" keeps your layouts, and reads and writes QQ's .jql files.
    In play, click a piece and then its target, or drag it. Right-click or press Esc to put it down.
help-junqi-marks-title = Marking your guesses
help-junqi-marks =
    Point at a hidden piece to see what it can still be.
    Right-click it, or click it with nothing selected, to note a guess. The mark follows the piece, and only you see it.
    A hidden enemy bears a diamond, and an ally a circle.
help-junqi-trust = Fair play
help-junqi-referee-title = Playing with a neutral referee
help-junqi-referee = Ask someone who is not playing to create the table, with "I only watch, as the referee" switched on. Then no player's computer holds an enemy's hidden ranks.

## Help: Cheng San Qi

help-morris-basics = Placing and mills
help-morris-place-title = First, place your pieces
help-morris-place =
    One player has nine twigs, and the other nine pebbles. Twigs go first.
    Take turns to place one piece on any empty point where lines meet. Nothing moves until all are placed.
    You win by taking your opponent's pieces until only two are left.
    These are the usual rules. "The four variants" shows how a table may differ.
help-morris-mill-title = Three in a row is a mill
help-morris-mill =
    Three of your pieces along one straight line make a mill. The diagonals count too.
    Each time you make a mill, you take one enemy piece. Here Twigs have just made one, and choose a ringed pebble.
help-morris-taking = Taking
help-morris-blocked-title = Blocked points
help-morris-blocked =
    While you are still placing, a taken piece is pressed under a stone. Nobody can use that point.
    The stones are cleared away once the last piece has been placed.
help-morris-safe-title = Pieces in a mill are safe
help-morris-safe =
    You cannot take a piece that is part of a mill. Here the three pebbles at the top are safe, and only the ringed ones can be taken.
    If every enemy piece is in a mill, you take nothing.
help-morris-moving = Sliding and flying
help-morris-slide-title = Then, slide
help-morris-slide =
    When all are placed, take turns to slide one piece one step along a line, to an empty point. Twigs slide first.
    A new mill takes a piece, as before. You may open a mill and close it on a later turn, to take again.
help-morris-fly-title = Flying, in some variants
help-morris-fly =
    In Nine Men's and Twelve Men's Morris, a player with only three pieces left may move one to any empty point.
    Cheng San Qi and Da San Qi have no flying.
help-morris-end = How it ends
help-morris-lose-title = Losing
help-morris-lose =
    You lose when you have fewer than three pieces, counting those in hand.
    You also lose when it is your turn and you cannot move, like Pebbles here, or when your clock runs out.
    With twelve pieces each, the board can fill up. Then Twigs, who placed first, lose.
help-morris-drawn-title = Draws
help-morris-drawn = The game is drawn when a position stands for the third time, after 100 slides without a capture, or when both players agree.
help-morris-variants = The four variants
help-morris-pieces = Pieces each
help-morris-in-mills = Pieces in mills
help-morris-in-mills-safe = Never taken
help-morris-in-mills-taken = May be taken
help-morris-in-mills-last = Taken last
help-morris-double = A double mill takes
help-morris-flying = Flying with three
help-morris-first = First to slide
help-morris-switches-title = Every village has its own rules
help-morris-switches =
    A double mill is two mills made by one move. "Taken last" means only when every enemy piece is in a mill. In Da San Qi, Pebbles place last and slide first, and so move twice running.
    The host chooses the variant, and can also switch the diagonals, and whether a mill takes when every enemy piece is in one. The table's rules are shown above the board.
help-morris-clicks-title = Making a move
help-morris-clicks =
    To place, click an empty point. To slide, click your piece and then a green dot, or drag it there. After a mill, click a ringed piece to take it.
    The line above the slab always says what to do now.
help-morris-call-off-title = Changing your mind
help-morris-call-off = A move that makes a mill is not sent until you have chosen what to take. Until then you can click "Call off", right-click, or press Esc.
