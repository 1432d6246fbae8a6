## Outside engines

reason-engine_wrong_game = 外部引擎不能下 { $game }。
reason-engine_no_path = 请写上引擎的路径，如 engine:/opt/pikafish。
reason-engine_missing = 找不到引擎“{ $path }”。
reason-engine_cannot_run = 引擎“{ $path }”无法运行：{ $cause }
reason-engine_mute = “{ $path }”对 UCI 和 UCCI 都没有回应。
reason-engine_crashed = 引擎“{ $path }”意外退出（{ $status }）。
reason-engine_hung = 引擎“{ $path }”过了 { $seconds } 秒还没有回应。
reason-engine_illegal = 引擎“{ $path }”走了不合规则的着法：{ $move }。
reason-engine_stopped = 引擎“{ $path }”已停止。

## Matches

usage-match = 让两个电脑棋手对战
usage-entrant = random、1 到 5、基准棋手的名字，或 engine:路径
usage-match-games = 下多少局；双方轮流换边
usage-move-ms = 每步的时间，单位为毫秒
usage-seed = 随机种子，决定开局、布局和抽签
usage-patience = 引擎超时多少秒算作卡死
match-progress = 第 { $n }/{ $games } 局，第 { $plies } 步
match-counts = { $wins } 胜 { $draws } 和 { $losses } 负
match-game = { $n }/{ $games }  A 坐 { $seat } 号位，{ $outcome ->
    [win] 胜
    [loss] 负
    *[draw] 和
    }（{ $why }）{ $plies ->
    [0] {""}
    *[other] ，共 { $plies } 步
    }。目前 A { $counts }。
match-ending = { $why }：A { $counts }
match-side = { $side }（{ $name }）：平均每步 { $mean } 毫秒，最长 { $longest } 毫秒，违规着法 { $illegal } 次
match-score = A { $counts }，得分率 { $score }% ± { $margin }%（置信度 95%，种子 { $seed }）
reason-match_stopped = 对战没有下完就被中止了。
ending-illegal_move = 着法违规
ending-engine_crashed = 引擎崩溃
ending-engine_hung = 引擎卡死
ending-too_long = 一小时仍未分胜负
