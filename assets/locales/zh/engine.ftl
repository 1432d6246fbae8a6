## `lanting engine`

usage-engine = 作为象棋引擎运行，支持 UCI 和 UCCI
reason-engine_game = { $game } 没有引擎协议，只有 xiangqi 有。
reason-engine_command = 不认识的命令：{ $text }
reason-engine_number = { $name } 后面应是整数，而不是“{ $text }”。
reason-engine_move = 第 { $n } 步 { $move } 不合规则（{ $code }）。
reason-engine_no_position = 上一个局面有误，无法思考。
reason-engine_memory = 内存不够 { $asked } MB 的置换表，改用 { $used } MB。
