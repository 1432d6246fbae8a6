## Block Battle: the table's rules

rule-blocks-seats = 座位
rule-blocks-seats-6 = 6 人
rule-blocks-seats-5 = 5 人
rule-blocks-seats-4 = 4 人
rule-blocks-seats-3 = 3 人
rule-blocks-seats-2 = 2 人
rule-blocks-seats-1 = 单人练习
rule-blocks-items = 道具
rule-blocks-items-on = 有道具
rule-blocks-items-usual = 有道具
rule-blocks-items-off = 无道具
rule-blocks-shapes = 形状
rule-blocks-shapes-nine = 九种随机
rule-blocks-shapes-seven = 七种轮流
rule-blocks-previews = 预告
rule-blocks-previews-1 = 预告 1 块
rule-blocks-previews-2 = 预告 2 块
rule-blocks-previews-3 = 预告 3 块
rule-blocks-previews-4 = 预告 4 块
rule-blocks-previews-5 = 预告 5 块
rule-blocks-hold = 暂存
rule-blocks-hold-off = 不可暂存
rule-blocks-hold-on = 可暂存

## Block Battle: between rounds

blocks-points = { $points } 分
blocks-record = { $wins } 胜 { $losses } 负
blocks-tonight = 本桌 { $points } 分
blocks-remove = 请离
blocks-move-here = 换到这里
blocks-add-bot = 加个电脑：1 级最弱，5 级最强
blocks-uneven = 各方人数不等，人少的一方几乎没有胜算。
blocks-starts-itself = 不必坐满，在座的人都准备后就开始。
blocks-cannot-start = 还不能开始
blocks-are-you-ready = 准备好了吗？
blocks-starting = 马上开始
blocks-waiting-for = 正在等 { $names } 准备

## Block Battle: a round

blocks-get-ready = 准备开始
blocks-rows = 消行
blocks-speed = 速度
blocks-next = 下一块
blocks-hold = 暂存 { $key }
blocks-item = 当前道具
blocks-item-count = 道具 { $count }
blocks-no-item = 消掉带道具的行就能得到
blocks-square = 方形打对手
blocks-round = 圆形帮自己人
blocks-aim-enemy = 用给对手
blocks-aim-friend = 给自己或队友
blocks-threat = 攻击预警
blocks-threat-none = 暂时安全
blocks-threat-rows = { $count ->
   *[other] 行
}
blocks-threat-next = 这一块落地后生效
blocks-threat-split = 先加 { $due } 行，再加 { $later } 行
blocks-seconds = { $count } 秒
blocks-stamp-out = 出局
blocks-ally = 队友
blocks-near-top = 快到顶了
blocks-battle = 战况
blocks-left = 剩 { $count } 人
blocks-overtime-in = 距加时 { $time }
blocks-overtime = 加时中
blocks-overtime-begins = 进入加时，底部会不断加行
blocks-said = { $name }：{ $text }
blocks-log-out = 出局
blocks-log-attack = 给对手各加 { $rows } 行
blocks-log-self = 给自己：{ $item }
blocks-log-you = → 你：{ $item }
blocks-log-other = → { $name }：{ $item }
blocks-chatting = 正在聊天，回车或 Esc 返回
blocks-watching = 正在观看 { $name }
blocks-watch-hint = 点小场地可放大观看
blocks-fallen = 你已出局，看看谁能赢
blocks-fallen-team = 你已出局，队友赢了你也得分
blocks-pause = 暂停
blocks-paused = 已暂停
blocks-resume = 继续（{ $key }）
blocks-finish = 结束
blocks-keys-move = 移动
blocks-keys-turn = 旋转
blocks-keys-drop = 落到底
blocks-keys-use = 选人用道具
blocks-keys-discard = 丢弃道具

## Block Battle: the result

blocks-place = 第 { $place } 名
blocks-practice-over = 练习结束
blocks-team-won = { $team }获胜
blocks-practice-free = 练习不计积分
blocks-column-place = 名次
blocks-column-title = 称号
blocks-column-items = 道具 得/用
blocks-column-points = 积分
blocks-column-tonight = 本桌战绩
blocks-pieces = 方块
blocks-items-gained = 获得道具
blocks-items-used = 使用道具
blocks-to-seats = 回到座位

## Block Battle: each item's glyph, name and effect

blocks-glyph-plus1 = +1
blocks-item-plus1 = 加一行
blocks-about-plus1 = 从底部顶起一行。
blocks-glyph-plus2 = +2
blocks-item-plus2 = 加两行
blocks-about-plus2 = 从底部顶起两行。
blocks-glyph-plus3 = +3
blocks-item-plus3 = 加三行
blocks-about-plus3 = 从底部顶起三行。
blocks-glyph-minus1 = −1
blocks-item-minus1 = 减一行
blocks-about-minus1 = 最底下一行消失。
blocks-glyph-minus2 = −2
blocks-item-minus2 = 减两行
blocks-about-minus2 = 最底下两行消失。
blocks-glyph-minus3 = −3
blocks-item-minus3 = 减三行
blocks-about-minus3 = 最底下三行消失。
blocks-glyph-haste = 快
blocks-item-haste = 加速
blocks-about-haste = 10 秒内下落速度变三倍。
blocks-glyph-calm = 慢
blocks-item-calm = 减速
blocks-about-calm = 10 秒内下落速度减半。
blocks-glyph-quake = 震
blocks-item-quake = 地震
blocks-about-quake = 每一行左右错开。
blocks-glyph-wipe = 清
blocks-item-wipe = 清除
blocks-about-wipe = 场地里的道具变成普通方块。
blocks-glyph-settle = 沉
blocks-item-settle = 下沉
blocks-about-settle = 方块全部下沉，填上空洞。
blocks-glyph-swap = 换
blocks-item-swap = 交换
blocks-about-swap = 和对方互换场地。
