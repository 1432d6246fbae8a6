## Records, ours and other programs'

usage-replay = 读取棋谱（PGN、XQF、CBR、CBL、DhtmlXQ、FEN、.jgs 或兰亭的记录）并核对
usage-convert = 把象棋棋谱另存为 .pgn、.xqf 或 .fen
usage-gbk = 用 GBK 编码写 .pgn，象棋巫师可以打开
record-fault = { $file } 第 { $n } 局：{ $why }
record-written = 已把 { $games } 局写入 { $path }
ending-recorded = 据棋谱记载
reason-record_move = 第 { $n } 步“{ $move }”走不了。{ $because }
reason-record_too_long = 一局连同变着最多 { $most } 步。
reason-record_too_large = { $path } 超过 { $most } MiB，没有读取。
reason-record_cut = 文件不完整：到第 { $bytes } 字节就断了。
reason-record_damaged = 文件在第 { $offset } 字节处损坏。
reason-record_unknown = { $told ->
    [yes] 没有读取 { $path }。{ $because }
   *[no] { $path } 里没有能识别的棋谱。
}
reason-record_format = { $game } 不能存为 { $path }。只有 xiangqi 可以存为 .pgn、.xqf 或 .fen，--gbk 只用于 .pgn。
reason-record_sealed = 这局的布局没有公开，无法复盘。
reason-record_onto_itself = 输出文件不能就是输入文件。
reason-record_faults = 有 { $count } 处没能读取。
reason-xiangqi_ambiguous = 不止一个棋子能这样走，需注明前后。
reason-xiangqi_no_such_move = 没有棋子能这样走。
reason-xiangqi_binit = 初始局面应是 64 位数字，而不是“{ $text }”。
reason-xiangqi_branch = 变着 { $branch } 接不上任何一步。
reason-xiangqi_xqf_version = 这是第 { $version } 版 XQF，兰亭只认识到第 { $most } 版。
reason-xiangqi_cbr_version = 这是第 { $version } 版 CBR，兰亭只认识第 2 版。
reason-xiangqi_off_board = 它的起点或落点不在棋盘上。
reason-record_unread_format = 这是{ $program }的 { $format } 格式，兰亭读不了。可以用象棋桥或象棋巫师另存为 PGN。
reason-record_not_text = 它既不是兰亭认识的棋谱，也不是纯文本。如果是 UTF-16 文本，请另存为 UTF-8。
reason-record_encoding = 文字是按 { $name } 编码读的，可能有乱码。请另存为 UTF-8，或者直接粘贴。{ $told ->
    [yes] { $because }
   *[no] {""}
}
reason-record_text_page = 这是空棋盘上的一页文字，没有对局。{ $text }
reason-record_too_many_parts = 一局的括号、注释和着法合计最多 { $most } 个。
reason-record_too_wordy = 一局的注释和标签合计最多 { $most } MiB。
reason-record_output_too_large = { $path } 会超过 { $most } MiB，没有写入。
reason-record_one_game = { $path } 只能存一局，这里却不止一局。存为 .pgn 可以全部保留。
reason-record_moves_missing = 棋谱写明有 { $said } 步，文件里却只有 { $count } 步。

## What a reader guessed or passed over

reason-record_stopped = { $because }棋局只显示到这一步之前。
reason-record_variation = 变着中：{ $because }这一路余下的着法留在注释里。
reason-record_passed_over = 这些着法算作文字，没有走：{ $moves }
reason-record_picked_out = 这些着法夹在文字中，已按实战走出：{ $moves }
reason-record_parted = 这一局和上一局之间没有回合数或结果作分界。着法从头走得通，所以算作新的一局。
reason-record_number = 第 { $n } 步“{ $move }”的回合数是 { $number }，和前面接不上，可能漏了或多了一步。
reason-record_bracket = “{ $move }”前面的括号没有配对，后面的着法都算作了变着。
reason-record_no_moves = 这份棋谱里没有找到着法。
reason-record_many_tags = 只保留了前 { $most } 个标签。
reason-record_result_unknown = 看不懂结果“{ $text }”。
reason-record_two_results = 着法前面写的结果是 { $text }，后面写的是 { $taken }，已按后者算。
reason-xiangqi_twin = 第 { $n } 步“{ $move }”有两个棋子能走，根据后面的着法定为“{ $taken }”。
reason-xiangqi_other_side = 第 { $n } 步“{ $move }”轮到{ xiangqi-side }走，写法却是对方的，可能漏了一步。
reason-xiangqi_black_first = FEN 没有写明轮到谁走。第一步是黑方的，所以算作黑先。
reason-xiangqi_ranks = 坐标的行号按从 { $first } 数起理解。
