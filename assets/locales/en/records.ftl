## Records, ours and other programs'

usage-replay = Read records (PGN, XQF, CBR, CBL, DhtmlXQ, FEN, .jgs or Lanting's own) and referee them
usage-convert = Write a Xiangqi record as .pgn, .xqf or .fen
usage-gbk = Write the .pgn in GBK, as 象棋巫师 reads it
record-fault = { $file }, game { $n }: { $why }
record-written = Games written to { $path }: { $games }
ending-recorded = as the record says
reason-record_move = Move { $n }, { $move }, cannot be played. { $because }
reason-record_too_long = A game can have at most { $most } moves, with its variations.
reason-record_too_large = { $path } is larger than { $most } MiB, and was not read.
reason-record_cut = The file is cut short: it ends after { $bytes } bytes.
reason-record_damaged = The file is damaged at byte { $offset }.
reason-record_unknown = { $told ->
    [yes] { $path } was not read. { $because }
   *[no] { $path } holds no game that Lanting can read.
}
reason-record_format = { $game } cannot be written as { $path }. Only xiangqi can be, as .pgn, .xqf or .fen, and --gbk is for .pgn.
reason-record_sealed = This game's layouts were never shown, so it cannot be replayed.
reason-record_onto_itself = The output must not be the input file.
reason-record_faults = Parts that could not be read: { $count }.
reason-xiangqi_ambiguous = More than one piece can move so; it needs "front" or "rear".
reason-xiangqi_no_such_move = No piece can move so.
reason-xiangqi_binit = The starting position must be 64 digits, not "{ $text }".
reason-xiangqi_branch = Variation { $branch } leaves from no known move.
reason-xiangqi_xqf_version = This is XQF version { $version }, and Lanting knows only up to { $most }.
reason-xiangqi_cbr_version = This is CBR version { $version }, and Lanting knows only version 2.
reason-xiangqi_off_board = It names a point that is not on the board.
reason-record_unread_format = It is in { $program }'s { $format } format, which Lanting does not read. 象棋桥 or 象棋巫师 can save it as PGN.
reason-record_not_text = It is neither a record that Lanting knows nor plain text. If it is text in UTF-16, save it as UTF-8.
reason-record_encoding = The text was read as { $name }, and may be garbled. Save it as UTF-8, or paste it.{ $told ->
    [yes] {" "}{ $because }
   *[no] {""}
}
reason-record_text_page = This is a page of text on an empty board, with no game. { $text }
reason-record_too_many_parts = A game can have at most { $most } brackets, comments and moves.
reason-record_too_wordy = A game can have at most { $most } MiB of comments and tags.
reason-record_output_too_large = { $path } would be larger than { $most } MiB, and was not written.
reason-record_one_game = { $path } can hold only one game, and there are more. A .pgn holds them all.
reason-record_moves_missing = The record says that it has { $said } moves, but { $count } are in the file.

## What a reader guessed or passed over

reason-record_stopped = { $because } The game is shown up to that move.
reason-record_variation = In a variation: { $because } The rest of it is kept as a comment.
reason-record_passed_over = Taken for text, and not played: { $moves }
reason-record_picked_out = Picked out of the text, and played: { $moves }
reason-record_parted = No number or result marks this game off from the one before. It was taken for a new one, since its moves fit the usual start.
reason-record_number = Move { $n }, { $move }, has the number { $number }, which does not follow. A move may be missing or repeated.
reason-record_bracket = The bracket before { $move } is never closed, so all after it was taken for a variation.
reason-record_no_moves = No move was found in this record.
reason-record_many_tags = Only the first { $most } tags are kept.
reason-record_result_unknown = The result “{ $text }” was not understood.
reason-record_two_results = The result is given as { $text } above the moves, and as { $taken } after them, which was taken.
reason-xiangqi_twin = Move { $n }, { $move }, fits two pieces. It was taken as { $taken }, which the later moves bear out.
reason-xiangqi_other_side = Move { $n }, { $move }, was played for { xiangqi-side }, but is written as the other side's. A move may be missing.
reason-xiangqi_black_first = The FEN names no side to move. Black was taken, since the first move is Black's.
reason-xiangqi_ranks = The ranks were taken to count from { $first }.
