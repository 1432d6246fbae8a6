## Block Battle

game-blocks = 方块对战
seat-blocks-0 = 1 号位
seat-blocks-1 = 2 号位
seat-blocks-2 = 3 号位
seat-blocks-3 = 4 号位
seat-blocks-4 = 5 号位
seat-blocks-5 = 6 号位
team-blocks-free = 自由人
team-blocks-red = 红队
team-blocks-blue = 蓝队
team-blocks-orange = 橙队

ending-last_standing = 坚持到了最后
winner-survived = { $names } 坚持到了最后
winner-team = 淘汰了其他各方
goal-blocks = 填满一行就消除，坚持到最后就赢
ending-fell_together = 同时出局
ending-practice = 练习结束
reason-blocks_too_few = 至少要有两个人才能开始。
reason-blocks_one_side = 大家都在同一队，至少要有两方才能开始。

blocks-title-apprentice = 学徒
blocks-title-bricklayer = 砌墙工人
blocks-title-builder = 建筑工人
blocks-title-engineer = 工程师
blocks-text-rows = { $seat }: { $rows } 行
blocks-text-out = { $seat }: { $rows } 出局

## A field that has lost touch with the host

blocks-frozen = 联系不上桌主
blocks-frozen-why =
    暂时不能操作
    连上之前，方块会自己往下掉
blocks-held = 本局暂停
blocks-held-why = 你的网络恢复后继续
blocks-thawed = 刚才掉线 { $seconds } 秒
missed-pieces = 有 { $count } 块自己落了下来
missed-placements = 你最后放的 { $count } 块没算上
missed-rows = 你被加行了
missed-out = 你已经出局了
notice-frozen = 联系不上桌主，暂时不能操作
notice-thawed = 刚才掉线 { $seconds } 秒
notice-thawed-and = { $before }，{ $detail }

## The modern style

rule-blocks-style = 玩法
rule-blocks-style-classic = 经典
rule-blocks-style-classic-about = 12 列宽，九种形状，消行得道具。
rule-blocks-style-modern = 现代
rule-blocks-style-modern-about = 10 列宽，有暂存和五块预告；T 旋、连消可以攻击，也能抵消。
rule-blocks-goal = 目标
rule-blocks-goal-none = 自由练习
rule-blocks-goal-none-about = 不计时，想玩多久玩多久。
rule-blocks-goal-rows = 40 行竞速
rule-blocks-goal-rows-about = 消掉 40 行，越快越好。
rule-blocks-goal-score = 两分钟得分
rule-blocks-goal-score-about = 两分钟内，得分越高越好。
rule-blocks-goal-dig = 挖掘
rule-blocks-goal-dig-about = 挖穿底下的 10 行，越快越好。
ending-goal_reached = 完成目标
ending-given_up = 中途放弃
reason-no_handicap = 这张桌不能让级。只有多人的现代玩法可以，比赛除外。
reason-bad_handicap = 让级只能是 0 到 { $most }。
stance-even = 不让
feat-best = 个人最好 { $figure }
feat-new-best = 新纪录！
blocks-text-rates = 每秒 { $pieces } 块，每分钟攻击 { $attack } 行
