## Junqi: names and rules

game-junqi = Junqi
seat-junqi-0 = Red
seat-junqi-1 = Green
seat-junqi-2 = Yellow
seat-junqi-3 = Blue
rule-junqi-players = Players
rule-junqi-players-4 = Four players
rule-junqi-players-2 = Two players
rule-junqi-sight = Pieces seen
rule-junqi-sight-own = Own only
rule-junqi-sight-team = Own and ally’s
rule-junqi-sight-all = All face up
rule-junqi-move-seconds = Time for a move
rule-junqi-move-seconds-30 = 30 s
rule-junqi-move-seconds-15 = 15 s
rule-junqi-move-seconds-60 = 60 s
rule-junqi-move-seconds-off = Untimed
rule-junqi-move-seconds-hint = Seconds, such as 45
junqi-rank-9 = Marshal
junqi-rank-8 = General
junqi-rank-7 = Major General
junqi-rank-6 = Brigadier
junqi-rank-5 = Colonel
junqi-rank-4 = Major
junqi-rank-3 = Captain
junqi-rank-2 = Lieutenant
junqi-rank-1 = Engineer
junqi-rank-B = Bomb
junqi-rank-M = Mine
junqi-rank-F = Flag
junqi-rank = { $rank ->
    [r9] { junqi-rank-9 }
    [r8] { junqi-rank-8 }
    [r7] { junqi-rank-7 }
    [r6] { junqi-rank-6 }
    [r5] { junqi-rank-5 }
    [r4] { junqi-rank-4 }
    [r3] { junqi-rank-3 }
    [r2] { junqi-rank-2 }
    [r1] { junqi-rank-1 }
    [rB] { junqi-rank-B }
    [rM] { junqi-rank-M }
   *[rF] { junqi-rank-F }
}
junqi-ply = { $outcome ->
    [win] { $way } wins
    [lose] { $way } falls
    [both] { $way } both fall
    [pass] Pass
    [timeout] Timeout
    [resign] Resigns
   *[move] { $way }
}
junqi-diagram-timeouts = timeouts left: { $count }

## Junqi: exits and endings

junqi-exit-flag = Flag lost
junqi-exit-no_moves = No move left
junqi-exit-timeouts = Five timeouts
junqi-exit-resign = Resigned
ending-flag = by taking the flag
ending-no_moves = no move left
ending-timeouts = by five timeouts
ending-no_fight = 71 moves without a fight
loser-flag = { $names } lost the flag
loser-no_moves = { $names } had no move left
loser-timeouts = { $names } ran out of time five times
goal-junqi = { $seats ->
    [2] Take the enemy's flag to win
   *[other] With the ally opposite, take both enemy flags to win
}
reason-junqi_draw_near = Moves left before a draw, unless there is a fight: { $moves }.

## Junqi: refused moves

reason-junqi_move_syntax = “{ $text }” is not a move. Write where from and where to, such as g6-g7, or pass.
reason-junqi_no_point = The board has no point “{ $text }”.
reason-junqi_no_piece = There is no piece on { $point }.
reason-junqi_not_your_piece = That is not your piece.
reason-junqi_immobile = Mines and the flag never move.
reason-junqi_in_headquarters = A piece in a headquarters never moves.
reason-junqi_no_step = A piece cannot stay where it is.
reason-junqi_own_piece = Your own piece stands there.
reason-junqi_ally_piece = You cannot attack your ally.
reason-junqi_in_camp = A piece in a camp cannot be attacked.
reason-junqi_blocked = A piece blocks the railway.
reason-junqi_no_turning = Only an engineer can turn a corner on the railway.
reason-junqi_too_far = That is out of reach: a move is one step by road, or one run by rail.
reason-junqi_over = The game is over.
reason-junqi_layout_unknown = The host does not have every layout yet.
reason-junqi_bad_ruling = The referee’s ruling does not fit the board.

## Junqi: refused rules, positions and layouts

reason-junqi_move_seconds = “{ $value }” is not a time for a move. Write 0.1 to 3600 seconds, or off.
reason-junqi_position_syntax = A position is the seats’ layouts joined by /, a space, and the seat that moves first.
reason-junqi_position_seats = The position needs { $due } layouts, and has { $found }.
reason-junqi_layout_length = A layout has 30 cells, and this has { $found }.
reason-junqi_layout_letter = “{ $letter }” is not a piece. Use 1 to 9, B, M and F, and a dot for a camp.
reason-junqi_layout_camp = Camps start empty.
reason-junqi_layout_gap = Cell { $column } of row { $row } is not a camp, and needs a piece.
reason-junqi_layout_count = Wrong number of { junqi-rank }s: an army has { $due }, and this has { $found }.
reason-junqi_layout_flag = The flag must stand in a headquarters.
reason-junqi_layout_mine = Mines must stand in the last two rows.
reason-junqi_layout_bomb = A bomb cannot stand in the front row.
reason-junqi_jql_header = This is not a QQ layout file (.jql): its header is wrong.
reason-junqi_jql_short = The layout file is cut short: it has { $found } of its 50 bytes.
reason-junqi_jql_long = The layout file is too long: it should have exactly 50 bytes.
reason-junqi_jql_byte = The layout file is damaged: the value { $value } at offset { $offset } is not a piece.

## Junqi: starter layouts

junqi-starter-fortress = Fortress
junqi-starter-twin-blades = Twin blades
junqi-starter-ambush = Ambush
junqi-starter-left-hook = Left hook
junqi-starter-spearhead = Spearhead
junqi-starter-decoy = Decoy
junqi-starter-home-guard = Home guard
junqi-starter-scouts = Scouts
junqi-starter-bait = Bait and bomb
junqi-starter-corner = Mined corner
junqi-starter-waves = Rising waves
junqi-starter-counter = Counterpunch

## Junqi: the layout library

junqi-library-title = Layout library
junqi-library-own = My layouts
junqi-library-starter = Starters
junqi-library-none = None saved yet
junqi-library-current = Current layout
junqi-library-edited = Not saved
junqi-library-hint = To swap two pieces, click both or drag one onto the other
junqi-library-drop = You can also drop QQ’s .jql files on the window
junqi-library-use = Use this layout
junqi-library-close = Close
junqi-library-mirror = Mirror
junqi-library-random = Random
junqi-library-save = Save
junqi-library-saved = Saved
junqi-library-save-as = Save as
junqi-library-rename = Rename
junqi-library-name = Give this layout a name.
junqi-library-not-saved = Only a layout that you saved can be renamed or deleted
junqi-library-delete = Delete
junqi-library-delete-text = Delete “{ $name }”? It cannot be brought back.
junqi-library-discard = Discard changes
junqi-library-discard-text = Your changes to “{ $name }” are not saved.
junqi-library-import = Import .jql
junqi-library-imported = Imported “{ $name }”
junqi-library-export = Export .jql
junqi-library-exported = Exported to { $path }
junqi-library-file-kind = QQ Junqi layout
junqi-library-failed = That did not work
junqi-library-refused = { $file } was not imported. { $why }
reason-junqi_name_empty = A name cannot be empty.
reason-junqi_name_taken = There is already a layout called “{ $name }”.
