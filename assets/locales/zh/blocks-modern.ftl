## The keys

blocks-action-restart = 重来（仅限练习）
blocks-action-turns = 轮流攻击；对自己用道具
blocks-action-aim = 瞄准 { $n } 号；对他用道具
blocks-keys-for-classic = 经典玩法
blocks-keys-for-modern = 现代玩法
blocks-keys-presets = 预设
blocks-preset-classic = ↑ 逆时针
blocks-preset-clockwise = ↑ 顺时针
blocks-preset-wasd = WASD 移动
blocks-keys-taken = 这个键原来是“{ $action }”，现在不再是了。
blocks-keys-remove = 去掉第二个键
blocks-keys-soft = 加速下落的间隔（软降）
blocks-keys-instant = 瞬间
blocks-keys-clockwise = 顺时针
blocks-keys-counterclockwise = 逆时针
blocks-keys-aim = 选攻击目标
blocks-controls = 按键
blocks-controls-long = 按键与手感

## A round

blocks-hold-title = 暂存
blocks-pps = 每秒块数
blocks-apm = 每分钟攻击
blocks-rates = { $pieces } 块/秒 · { $attack } 攻/分
blocks-attack = 攻击
blocks-spins = T 旋
blocks-best-combo = 最长连消
blocks-rows-due = { $count } 行已到
blocks-rows-later = { $count } 行在路上
blocks-aimed = 已瞄准
blocks-in-turn = 轮流攻击
blocks-aims-at-you = 瞄准了你
blocks-call-spin = T 旋
blocks-call-mini = 迷你 T 旋
blocks-call-rows = { $rows ->
    [1] 消一
    [2] 消二
    [3] 消三
   *[other] 消四
}
blocks-call-empty = 全消
blocks-call-combo = { $count } 连消
blocks-call-again = 背靠背 ×{ $count }
blocks-call-sent = 攻击 { $count }
blocks-call-cancelled = 抵消 { $count }
blocks-log-sent = → { $name }：{ $rows } 行
blocks-log-sent-you = → 你：{ $rows } 行

## Handicaps

blocks-handicap = 让级
blocks-handicap-about = 强的一方让级：攻击变弱，底部还会自己加行。
blocks-handicap-level = { $level ->
    [0] 不让级
   *[other] 让 { $level } 级
}
blocks-handicap-tag = 让{ $level }
blocks-handicap-both = 攻击剩 { $percent }%，每 { $seconds } 秒加一行
blocks-handicap-attack = 攻击剩 { $percent }%
blocks-handicap-no-points = 有人让级，本局不计积分

## Practice

blocks-practice = 练习
blocks-free-classic = 经典 · 自由练习
blocks-free-modern = 现代 · 自由练习
blocks-to-practice = 换个项目
blocks-restart = 重来
blocks-again = 再来一次（{ $key }）
blocks-time = 用时
blocks-time-left = 剩余时间
blocks-rows-left = 还剩几行
blocks-score = 得分
blocks-best = 个人最好
blocks-bests-choose = 选一个目标，挑战自己的纪录
blocks-bests-none = 还没有成绩，来第一次吧
blocks-replay = 回放
blocks-stamp-done = 完成
blocks-not-reached = 没有完成
blocks-not-counted = 这一次不计成绩
blocks-first-best = 新纪录！
blocks-new-best = 新纪录！比之前好 { $gap }
blocks-equal-best = 平了个人最好成绩
blocks-short-of-best = 离个人最好还差 { $gap }
blocks-gap-time = { $gap } 秒
blocks-gap-score = { $gap } 分
blocks-remark-feat = 完成：{ $name }

## The help

help-blocks-modern-title = 现代玩法
help-blocks-modern =
    场地 10 列、20 行。七种方块每七块各来一次，每种的颜色固定。可以暂存一块，能看到后面五块。桌主不加就没有道具。
    消两行以上、T 旋和连消都能攻击。攻击先抵消正在等你的行，剩下的打给一个对手。加时里加行比经典玩法快。
help-blocks-table-title = 攻击表
help-blocks-table =
    连续几块都消行叫连消，按第二张表再加几行。消完以后场地全空叫全消。
    两次消四或 T 旋消行之间没有普通消行，叫背靠背，多打一行。
help-blocks-sent = 打出几行
help-blocks-plain = 普通消行
help-blocks-in-a-row = 连消第几次
help-blocks-added = 再加几行
help-blocks-spins-title = T 旋
help-blocks-spins =
    让 T 形方块落到槽口，最后一步用旋转把它转进去。它中心的四个斜角有三个被占着，就是 T 旋；墙和底也算。
    凸起那一侧的两个角没有都被占，一般只算迷你 T 旋。
help-blocks-cancelling-title = 抵消
help-blocks-cancelling =
    打来的行先排在场地左边：金色的还在路上，半秒后变红。红色的会在你下一次落块又没消行时顶上来，一次最多八行，同一次攻击的空洞在同一列。
    只要一直消行，它们就上不来；你的攻击还会一行抵一行。
help-blocks-aiming-title = 选目标
help-blocks-aiming =
    对手不止一个时，默认轮流攻击，带准星的就是下一个。按对手场地上标的键，或者点他的场地，就只打他。
    按自己的键，或者再点他一次，恢复轮流。手里有道具时，这些键和点击同时会用掉道具。
help-blocks-tuning-title = 按键与手感
help-blocks-tuning =
    点场地下面的“按键”：每个动作可以设两个键，连移的延迟（DAS）、间隔（ARR）和软降都能调到瞬间。两种玩法各有一套按键。下面是你现在的。
help-blocks-training = 目标与让级
help-blocks-goals-title = 练习目标
help-blocks-goals =
    一个人练习现代玩法时，可以选一个目标。
    40 行竞速：消掉 40 行，越快越好。
    两分钟得分：消四、T 旋、连消、背靠背和全消得分最多。
    挖掘：挖穿底下的 10 行，越快越好。
help-blocks-bests-title = 纪录与重来
help-blocks-bests =
    在大厅点“更多”里的“方块对战练习”，再在场地右边选目标。完成的每一次都会保存，最好的几次列在成绩单上，点一下就能回放。
    随时按重来键（默认是 R）马上重新开始，放弃的那一次不留记录。
help-blocks-handicap-title = 让级
help-blocks-handicap =
    水平差得多也能一起玩：准备之前，强的一方在自己的座位上选让几级，电脑的由桌主来选。只有现代玩法可以让级。
    让得越多，攻击越弱，底部自己加行也越快。有人让级的对局不计积分。
help-blocks-attack-left = 攻击剩下
help-blocks-row-every = 多久加一行
