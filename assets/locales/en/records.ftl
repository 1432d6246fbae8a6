## Records, ours and other programs'

usage-replay = Read records (PGN, XQF, DhtmlXQ, FEN, .jgs or Lanting's own) and referee them
usage-convert = Write a Xiangqi record as .pgn or .fen
record-fault = { $file }, game { $n }: { $why }
record-written = Games written to { $path }: { $games }
ending-recorded = as the record says
reason-record_move = Move { $n }, { $move }, cannot be played. { $because }
reason-record_too_long = A game can have at most { $most } moves, with its variations.
reason-record_too_large = { $path } is larger than { $most } MiB, and was not read.
reason-record_cut = The file is cut short: it ends after { $bytes } bytes.
reason-record_damaged = The file is damaged at byte { $offset }.
reason-record_unknown = { $path } holds no game that Lanting can read.
reason-record_format = { $game } cannot be written as { $path }. Only xiangqi can be, as .pgn or .fen.
reason-record_sealed = This game's layouts were never shown, so it cannot be replayed.
reason-record_onto_itself = The output must not be the input file.
reason-record_faults = Parts that could not be read: { $count }.
reason-xiangqi_ambiguous = More than one piece can move so; it needs "front" or "rear".
reason-xiangqi_no_such_move = No piece can move so.
reason-xiangqi_binit = The starting position must be 64 digits, not "{ $text }".
reason-xiangqi_branch = Variation { $branch } leaves from no known move.
reason-xiangqi_xqf_version = This is XQF version { $version }, and Lanting knows only up to { $most }.
