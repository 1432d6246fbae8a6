## `lanting engine`

usage-engine = Run as a Xiangqi engine that speaks UCI and UCCI
reason-engine_game = There is no engine protocol for { $game }, only for xiangqi.
reason-engine_command = Unknown command: { $text }
reason-engine_number = { $name } needs a whole number, not "{ $text }".
reason-engine_move = Move { $n }, { $move }, is illegal ({ $code }).
reason-engine_no_position = The last position was wrong, so there is nothing to search.
reason-engine_memory = There is no memory for a hash table of { $asked } MB, so it has { $used } MB.
