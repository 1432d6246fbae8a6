## Junqi: names and rules

game-junqi = 四国军棋
seat-junqi-0 = 红方
seat-junqi-1 = 绿方
seat-junqi-2 = 黄方
seat-junqi-3 = 蓝方
rule-junqi-players = 人数
rule-junqi-players-4 = 四人
rule-junqi-players-2 = 两人
rule-junqi-sight = 明暗
rule-junqi-sight-own = 四暗
rule-junqi-sight-team = 双明
rule-junqi-sight-all = 全明
rule-junqi-move-seconds = 每步用时
rule-junqi-move-seconds-30 = 30 秒
rule-junqi-move-seconds-15 = 15 秒
rule-junqi-move-seconds-60 = 60 秒
rule-junqi-move-seconds-off = 不限时
rule-junqi-move-seconds-hint = 秒数，如 45
junqi-rank-9 = 司令
junqi-rank-8 = 军长
junqi-rank-7 = 师长
junqi-rank-6 = 旅长
junqi-rank-5 = 团长
junqi-rank-4 = 营长
junqi-rank-3 = 连长
junqi-rank-2 = 排长
junqi-rank-1 = 工兵
junqi-rank-B = 炸弹
junqi-rank-M = 地雷
junqi-rank-F = 军旗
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
    [win] { $way } 胜
    [lose] { $way } 负
    [both] { $way } 同尽
    [pass] 跳过
    [timeout] 超时
    [resign] 认输
   *[move] { $way }
}
junqi-diagram-timeouts = 还可超时 { $count } 次

## Junqi: exits and endings

junqi-exit-flag = 军旗被扛
junqi-exit-no_moves = 无棋可走
junqi-exit-timeouts = 超时五次
junqi-exit-resign = 已认输
ending-flag = 军旗被扛
ending-no_moves = 无棋可走
ending-timeouts = 超时五次
ending-no_fight = 连续 71 步没有碰子
loser-flag = { $names } 军旗被扛
loser-no_moves = { $names } 无棋可走
loser-timeouts = { $names } 超时五次
goal-junqi = { $seats ->
    [2] 扛走对方军旗就赢
   *[other] 和对家一队，扛走两个对手的军旗就赢
}
reason-junqi_draw_near = 再走 { $moves } 步仍不碰子就判和。

## Junqi: refused moves

reason-junqi_move_syntax = “{ $text }”不是着法。请写出起点和终点，如 g6-g7；跳过写 pass。
reason-junqi_no_point = 棋盘上没有“{ $text }”这个点。
reason-junqi_no_piece = { $point } 上没有棋子。
reason-junqi_not_your_piece = 这不是你的棋子。
reason-junqi_immobile = 地雷和军旗不能移动。
reason-junqi_in_headquarters = 大本营里的棋子不能移动。
reason-junqi_no_step = 请走到别的位置。
reason-junqi_own_piece = 那里有你自己的棋子。
reason-junqi_ally_piece = 不能攻击对家的棋子。
reason-junqi_in_camp = 行营里的棋子不能被攻击。
reason-junqi_blocked = 铁路上有棋子挡路。
reason-junqi_no_turning = 只有工兵能在铁路上拐直角弯。
reason-junqi_too_far = 走不到那里：公路一次走一步，铁路才能走远。
reason-junqi_over = 对局已经结束。
reason-junqi_layout_unknown = 桌主还没有收齐各家的布局。
reason-junqi_bad_ruling = 裁判的结果和棋盘对不上。

## Junqi: refused rules, positions and layouts

reason-junqi_move_seconds = “{ $value }”不是每步用时。请写 0.1 到 3600 的秒数，或 off。
reason-junqi_position_syntax = 局面应写成：各方布局用 / 连接，加一个空格，再加先走的座位号。
reason-junqi_position_seats = 局面需要 { $due } 个布局，这里有 { $found } 个。
reason-junqi_layout_length = 布局应有 30 格，这里有 { $found } 格。
reason-junqi_layout_letter = “{ $letter }”不是棋子。请用 1 到 9、B、M、F，行营写“.”。
reason-junqi_layout_camp = 布局时行营必须空着。
reason-junqi_layout_gap = 第 { $row } 排第 { $column } 格不是行营，必须放棋子。
reason-junqi_layout_count = { junqi-rank }应有 { $due } 个，这里有 { $found } 个。
reason-junqi_layout_flag = 军旗只能放在大本营。
reason-junqi_layout_mine = 地雷只能放在最后两排。
reason-junqi_layout_bomb = 炸弹不能放在第一排。
reason-junqi_jql_header = 这不是 QQ 军棋的布局文件（.jql）：文件头不对。
reason-junqi_jql_short = 布局文件不完整：应有 50 字节，只有 { $found } 字节。
reason-junqi_jql_long = 布局文件太长：应当正好是 50 字节。
reason-junqi_jql_byte = 布局文件已损坏：偏移 { $offset } 处的 { $value } 不是棋子。

## Junqi: starter layouts

junqi-starter-fortress = 稳扎稳打
junqi-starter-twin-blades = 双刀齐出
junqi-starter-ambush = 诱敌深入
junqi-starter-left-hook = 左路强攻
junqi-starter-spearhead = 中路突破
junqi-starter-decoy = 真假难辨
junqi-starter-home-guard = 司令守家
junqi-starter-scouts = 投石问路
junqi-starter-bait = 师长带炸
junqi-starter-corner = 深沟高垒
junqi-starter-waves = 步步紧逼
junqi-starter-counter = 后发制人

## Junqi: the layout library

junqi-library-title = 布局库
junqi-library-own = 我的布局
junqi-library-starter = 推荐布局
junqi-library-none = 还没有保存过布局
junqi-library-current = 当前布局
junqi-library-edited = 未保存
junqi-library-hint = 先后点两枚棋子，或把一枚拖到另一枚上，即可交换
junqi-library-drop = 也可以把 QQ 军棋的 .jql 文件直接拖进窗口
junqi-library-use = 用这个布局
junqi-library-close = 关闭
junqi-library-mirror = 镜像
junqi-library-random = 随机布局
junqi-library-save = 保存
junqi-library-saved = 已保存
junqi-library-save-as = 另存为
junqi-library-rename = 重命名
junqi-library-name = 给这个布局起个名字。
junqi-library-not-saved = 只有自己保存的布局才能重命名或删除
junqi-library-delete = 删除
junqi-library-delete-text = 删除“{ $name }”吗？删除后无法恢复。
junqi-library-discard = 放弃修改
junqi-library-discard-text = 对“{ $name }”的修改还没有保存。
junqi-library-import = 导入 .jql
junqi-library-imported = 已导入“{ $name }”
junqi-library-export = 导出 .jql
junqi-library-exported = 已导出到 { $path }
junqi-library-file-kind = QQ 军棋布局
junqi-library-failed = 操作失败
junqi-library-refused = 无法导入 { $file }。{ $why }
reason-junqi_name_empty = 名字不能为空。
reason-junqi_name_taken = 已经有叫“{ $name }”的布局了。
