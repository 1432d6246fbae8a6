## Outside engines

reason-engine_wrong_game = An outside engine cannot play { $game }.
reason-engine_no_path = Give the engine’s path, as in engine:/opt/pikafish.
reason-engine_missing = There is no engine at “{ $path }”.
reason-engine_cannot_run = The engine “{ $path }” cannot be run: { $cause }
reason-engine_mute = “{ $path }” answers neither UCI nor UCCI.
reason-engine_crashed = The engine “{ $path }” quit unexpectedly ({ $status }).
reason-engine_hung = The engine “{ $path }” gave no answer within { $seconds } s.
reason-engine_illegal = The engine “{ $path }” played an illegal move: { $move }.
reason-engine_slow = The engine “{ $path }” was still not ready when half of its clock had gone.
reason-engine_stopped = The engine “{ $path }” was stopped.

## Matches

usage-match = Play two computer players against each other
usage-entrant = random, 1 to 5, g1 to g12 in Xiangqi, a baseline’s name, or engine:PATH
usage-match-games = How many games; sides alternate
usage-move-ms = The time for each move, in milliseconds
usage-b-move-ms = Another time for each of B's moves
usage-seed = Fixes the openings, layouts and lots
usage-patience = How long past its time an engine may take before it counts as hung
match-progress = Game { $n } of { $games }, ply { $plies }
match-counts = won { $wins }, drew { $draws }, lost { $losses }
match-game = { $n }/{ $games }  A in seat { $seat } { $outcome ->
    [win] wins
    [loss] loses
    *[draw] draws
    } ({ $why }){ $plies ->
    [0] {""}
    *[other] , { $plies } plies
    }. So far A { $counts }.
match-ending = { $why }: A { $counts }
match-side = { $side } ({ $name }): { $mean } ms a move, { $longest } ms at most; illegal moves: { $illegal }
match-score = A { $counts }: { $score }% ± { $margin }% (95% confidence; seed { $seed })
reason-match_stopped = The match was stopped before its last game.
ending-illegal_move = illegal move
ending-engine_crashed = the engine crashed
ending-engine_hung = the engine hung
ending-too_long = still undecided after an hour

## Choosing a computer player

bot-name-engine = Engine
bot-engine-lettered = Engine { $letter }
computer-play = Computer
computer-play-tip = Start a game of { $game } against the computer
computer-strength = Level { $level }
computer-level = { $level } { $name }
computer-name-1 = Beginner
computer-name-2 = Casual
computer-name-3 = Steady
computer-name-4 = Strong
computer-name-5 = Master
computer-about-1 = Overlooks a lot. A good partner while you learn the rules.
computer-about-2 = Sees simple threats, and still makes mistakes.
computer-about-3 = Plans a little, and punishes loose play.
computer-about-4 = Seldom slips. For those who play often.
computer-about-5 = Plays as well as it can.
computer-level-title = The computer’s level
computer-seat-title = Seat a computer player
computer-everywhere = Fill every free seat
computer-engine = In Xiangqi, use an outside engine instead
computer-engine-about = Any UCI or UCCI engine, such as Pikafish. Choose only a program that you trust.
computer-path = The path of the engine’s program
computer-browse = Browse
computer-no-file = There is no file at this path.
computer-takes-over = { $why } The built-in computer player takes its place.

## Against the computer

table-seat-bot = Add bot
table-hint = Hint
table-open = Open to friends
table-open-tip = Only you can see this table. Click to show it in the hall.
table-opened = The table is now in the hall, with the code { $code }. Friends can watch, and between games you can give them a seat.
table-engine-title = The engine has failed
junqi-hint-pass = Hint: pass
terminal-hint = Hint: move { $text }
reason-hint_forbidden = Hints are only for games against the computer, with no other person playing.

## Help

help-computer = The computer
help-solo-title = Play the computer
help-solo =
    Click "Computer" in the hall, and a game starts. The arrow beside it lists every game, and sets the strength: twelve grades in Xiangqi, and five levels elsewhere. After a win, or two losses in a row, Xiangqi suggests the next grade to try. In Junqi you lay out first; your ally and both enemies are computers.
    There is no clock, and nobody else sees the table until you click "Open to friends".
help-hints-title = Hints and undo
help-hints = While no other person plays, "Hint" marks a good move on the board, and "Undo" takes your move back as often as you like. Junqi has no undo, and its hints know only what you know. The game's record counts both.
help-bots-title = Short of players
help-bots = Between games, the host clicks "Add bot" on a free seat, and "Unseat" to take the computer out again. A computer sees only what a person in its seat would. It always agrees to an undo or a restart, and to a draw if all the people in the game do. Against one person alone, it goes by the position.
help-engine-title = An outside Xiangqi engine
help-engine = Where you choose the level, you can instead give the path of a UCI or UCCI engine such as Pikafish. If it crashes, hangs or plays an illegal move, you are told why, and level 5 plays on.
