## Records, ours and other programs'

usage-replay = 读取棋谱（PGN、XQF、DhtmlXQ、FEN、.jgs 或兰亭的记录）并复核
usage-convert = 把象棋棋谱另存为 .pgn 或 .fen
record-fault = { $file } 第 { $n } 局：{ $why }
record-written = 已把 { $games } 局写入 { $path }
ending-recorded = 据棋谱记载
reason-record_move = 第 { $n } 步“{ $move }”走不了。{ $because }
reason-record_too_long = 一局连同变着最多 { $most } 步。
reason-record_too_large = { $path } 超过 { $most } MiB，没有读取。
reason-record_cut = 文件不完整：到第 { $bytes } 字节就断了。
reason-record_damaged = 文件在第 { $offset } 字节处损坏。
reason-record_unknown = { $path } 里没有能识别的棋谱。
reason-record_format = { $game } 不能存为 { $path }。只有 xiangqi 可以存为 .pgn 或 .fen。
reason-record_sealed = 这局的布局没有公开，无法复盘。
reason-record_onto_itself = 输出文件不能就是输入文件。
reason-record_faults = 有 { $count } 处没能读取。
reason-xiangqi_ambiguous = 不止一个棋子能这样走，需注明前后。
reason-xiangqi_no_such_move = 没有棋子能这样走。
reason-xiangqi_binit = 初始局面应是 64 位数字，而不是“{ $text }”。
reason-xiangqi_branch = 变着 { $branch } 接不上任何一步。
reason-xiangqi_xqf_version = 这是第 { $version } 版 XQF，兰亭只认识到第 { $most } 版。
