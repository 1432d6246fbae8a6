## Outside engines

reason-engine_wrong_game = An outside engine cannot play { $game }.
reason-engine_no_path = Give the engine’s path, as in engine:/opt/pikafish.
reason-engine_missing = There is no engine at “{ $path }”.
reason-engine_cannot_run = The engine “{ $path }” cannot be run: { $cause }
reason-engine_mute = “{ $path }” answers neither UCI nor UCCI.
reason-engine_crashed = The engine “{ $path }” quit unexpectedly ({ $status }).
reason-engine_hung = The engine “{ $path }” gave no answer within { $seconds } s.
reason-engine_illegal = The engine “{ $path }” played an illegal move: { $move }.
reason-engine_stopped = The engine “{ $path }” was stopped.

## Matches

usage-match = Play two computer players against each other
usage-entrant = random, 1 to 5, a baseline’s name, or engine:PATH
usage-match-games = How many games; sides alternate
usage-move-ms = The time for each move, in milliseconds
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
