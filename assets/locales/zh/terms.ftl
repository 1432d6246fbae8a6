# Clocks, odds and the other terms of a table

rule-friendly = 计分
rule-friendly-off = 积分赛
rule-friendly-on = 友谊赛
rule-friendly-on-about = 输赢都不计积分，适合教棋和随便玩玩。
rule-winner-stays = 擂台：赢的留下，输的让座
rule-winner-stays-off = 不打擂台
rule-winner-stays-on = 擂台
rule-winner-stays-on-about = 每局下完，输的一方把座位让给排队的人。
rule-behind = 允许坐在身后看
rule-behind-off = 不可坐在身后看
rule-behind-on = 可坐在身后看
rule-behind-on-about = 棋手同意后，观众或阵亡的对家可以看到这位棋手的棋子。
rule-allies-chat = 对家私聊
rule-allies-chat-off = 不可私聊
rule-allies-chat-on = 对家私聊
rule-allies-chat-on-about = 对家之间可以商量，对手和观众看不到。
