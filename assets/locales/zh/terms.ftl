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

rule-xiangqi-odds = 让子
rule-xiangqi-odds-default = 不让
rule-xiangqi-odds-move = 让先
rule-xiangqi-odds-two-moves = 让二先
rule-xiangqi-odds-nine = 让九子
rule-xiangqi-odds-move-about = 被让的一方每局都执红先走。
rule-xiangqi-odds-two-moves-about = 被让的一方执红，开局连走两步，这两步不能吃子、不能过河。
rule-xiangqi-odds-nine-about = 让的一方执红先走，没有五个兵和仕相。
rule-xiangqi-start-horse-about = 让的一方执红先走，少左马。
rule-xiangqi-start-horses-about = 让的一方执红先走，少双马。
rule-xiangqi-start-chariot-about = 让的一方执红先走，少左车。
rule-giver = 谁让
rule-giver-host = 我让
rule-giver-guest = 对方让
rule-time-odds = 让时
rule-time-odds-off = 不让
rule-move-limit = 步时
rule-countdown = 读秒

rules-total = 局时 { $total }{ $seconds ->
    [0] {""}
   *[other] 加 { $seconds } 秒
}
rules-move-limit = 步时 { $time }
rules-countdown = 读秒 { $seconds } 秒
rules-time-odds = 让时：{ $side } { $time }
rules-time-odds-about = 让的一方局时 { $less }，被让的一方 { $more }。
rules-odds-unrated = 让子、让先、让时和摆局面的对局不计分。
rules-preset-usual = 10 分加 5 秒
rules-preset-5 = 5 分钟场
rules-preset-10 = 10 分钟场
rules-preset-20 = 20 分钟场
rules-preset-off = 不限时
rules-step-total = 局时
rules-step-total-none = 不限
rules-step-increment = 加秒
rules-step-increment-none = 不加
rules-step-move-limit = 步时
rules-step-move-limit-none = 不限
rules-step-countdown = 读秒
rules-step-countdown-none = 不读秒
rules-steps-about = 每步不能超过步时；局时用完后，每步要在读秒内走完。
rules-position = 摆局面
rules-more = 更多设置
rules-back = 基本设置
rules-also = 更多设置：{ $terms }
rules-watchers-quiet = 观棋不语：对局中玩家看不到观众的聊天
rules-needs-update = 这些规则要大家都用新版兰亭
usage-friendly = 友谊赛：不计积分
reason-giver_seat = 按 giver，桌主应坐 { $seat } 号座位，和 --seat 或 --bot 冲突了。

table-gives-odds = 让方
table-countdown = 读秒
table-move-limit = 步时
viewer-tag-movelimit = 步时（秒）
viewer-tag-redtimecontrol = 红方用时
viewer-tag-blacktimecontrol = 黑方用时
viewer-tag-seat1timecontrol = 后手用时

reason-bad_clock = { $why ->
    [zero] 用时“{ $value }”的局时和加秒都是 0，一步也走不了。不限时请写 off。
    [minutes] 用时“{ $value }”里的局时要在 0.01 到 600 分钟之间。
    [seconds] 用时“{ $value }”里的加秒要是 0 到 600 的整数。
   *[form] 看不懂用时“{ $value }”。请写成“分钟+每步加秒”，如 10+5，或 off。
}
reason-bad_seconds = { $key } 要写 0.1 到 3600 的秒数，或 off，不能是“{ $value }”。
reason-bad_minutes = { $key } 要写 0.01 到 600 的分钟数，或 off，不能是“{ $value }”。
reason-time_odds_untimed = 没有局时就没法让时。请设定 clock，或改为 time-odds=off。
reason-time_odds_not_less = 让时一方的局时（time-odds）要比对方的（clock）少。
reason-xiangqi_odds_twice = start 和 odds 只能用一个。请把另一个留空，如 start=。
reason-xiangqi_head_start = 让二先的头两步不能吃子，也不能过河。
reason-xiangqi_head_start_left = 让二先：{ $next ->
    [last] 再走一步
   *[first] 请连走两步
}，不能吃子、不能过河。

unrated-friendly = 友谊赛
unrated-start = 让子、让时、让级或摆局面
unrated-short = 有一方还没走棋
unrated-sentence = 本局不计分：{ $why }
undo-unrates = 悔棋后本局不计分。
table-undo-title = 要悔棋吗？
table-undo-text = 对方同意悔棋后，本局就不计分了。
table-their-undo = { $name } 请求悔棋。同意后本局不计分
terminal-total = 局时 { $time }
friendly-no-points = 友谊赛，本局不计积分

help-terms = 用时与让子
help-clocks-title = 局时、步时、读秒
help-clocks =
    局时是每方下完整局棋的时间，加秒是每走一步加回的时间。步时是每一步最多能用多久，局时再多也不能超过。
    有读秒的话，局时用完后每一步都要在读秒内走完；没有读秒，局时用完就判负。开桌时点“自定义”可以逐项调整。
help-odds-title = 让先、让子、让时
help-odds =
    让先是每局都让对方执红。让二先是对方开局连走两步，这两步不能吃子、不能过河。让马、让车、让九子（五个兵和仕相）时，让的一方执红。让时在“更多设置”里。
    在“谁让”里选“我让”或“对方让”。再来一局不换边，还是同一个人让。
help-rated-title = 积分赛和友谊赛
help-rated = 友谊赛不计分。让子、让先、让时、摆局面的对局，有一方还没走棋就结束的对局，以及悔过棋的对局，也都不计分。
