## In the hall and on the profile

contest-enter = 报名参赛
contest-card-players = { $count } 人参赛
contest-card-round = 第 { $round } / { $all } 轮
contest-card-open = 回到比赛
contest-card-resume = 继续举办
contest-card-results = 查看名次
contest-card-close = 收起
contest-places = 比赛成绩
contest-places-note = 点开看名次表、导出
contest-place-of = 第 { $place } 名 / { $count }
contest-failed = 没能进入比赛
contest-connecting = 正在连接比赛
contest-connecting-advice = 正在找组织者的电脑……
contest-part-organiser = 比赛还没结束
contest-part-organiser-text = “{ $name }”由这台电脑担任裁判，现在离开它就会中断。
    名单、对阵和成绩都已保存，之后在大厅点“继续举办”就能接着进行。
contest-part-entrant = 暂时离开比赛？
contest-part-entrant-text = 你仍在“{ $name }”的名单上，但新一轮开始时不会再叫你入座，缺席可能被判弃权。
    想回来时，在大厅或个人页面点开它就行。
contest-part-yes = 离开

## What happens to oneself

contest-now-entered = 已报名，等待开赛
contest-now-entered-advice = 每轮开始时会自动带你入座，可以先回大厅玩。
contest-now-waiting = 已提交报名，等组织者同意
contest-now-waiting-advice = 同意之后，你会被排进下一轮。
contest-now-withdrawn = 你已退赛
contest-now-withdrawn-advice = 已有的成绩保留，可以继续观战。
contest-now-single = 还差一位搭档
contest-now-single-advice = 下一位报名的人会成为你的搭档，也可以在“我的报名”里自己选。
contest-now-out = 你已被淘汰
contest-now-out-advice = 可以继续观战，结束后名次会记在个人页面。
contest-now-skipping = 下一轮你已请假
contest-now-skipping-advice = 那一轮不得分，再下一轮照常编排。
contest-now-unpaired = 第 { $round } 轮没有你的对局
contest-now-unpaired-advice = 可以先观战，等下一轮编排。
contest-now-bye = 第 { $round } 轮你轮空
contest-now-bye-advice = 可以点任意一台观战，下一轮开始时会自动带你入座。
contest-now-done = 第 { $round } 轮{ $lot }，现在 { $points } 分，暂列第 { $place }
contest-now-handing-in = 这局下完了，正在上报结果
contest-now-handing-in-advice = 一直没有记上的话，请告诉组织者。
contest-now-board = 第 { $round } 轮：你在第 { $board } 台，对手是{ $name }
contest-now-real = 第 { $round } 轮：请到第 { $board } 台实体棋盘，对手是{ $name }
contest-now-side = 你是{ $side }
contest-now-replay = 上一局和棋，换先加赛快棋
contest-now-report = 下完请把结果告诉组织者
contest-now-unreachable = 暂时连不上组织者的电脑
contest-now-unreachable-advice = 下面是上次看到的情况。对方一上线就会自动连上。
contest-now-unfinished = 比赛还没结束
contest-now-unfinished-advice = 下面是这台电脑上次看到的情况。
contest-now-organising = 你是这场比赛的组织者
contest-now-organising-advice = 这台电脑担任裁判，比赛期间请开着兰亭。
contest-now-watching = 你还没有报名
contest-now-watching-advice = 不报名也可以看对阵、名次和每一台的对局。
contest-now-over = 比赛结束
contest-now-placed = 比赛结束，你获得第 { $place } 名（共 { $count } 名）
contest-now-winner = 冠军：{ $names }
contest-seat = 去入座
contest-projector-busy = 你的棋还在下。可以另开一个兰亭来放大屏。
contest-to-board = 回到棋局

## The lists

contest-tab-pairings = 对阵
contest-tab-standings = 名次
contest-tab-entrants = 选手 { $count }
contest-tab-teams = 团体
contest-search = 找人
contest-round = 第 { $round } 轮
contest-board = 第 { $board } 台
contest-no-round = 还没有开赛
contest-no-round-advice = 组织者开始第一轮后，这里会列出每一台的对阵。
contest-no-standings = 有了结果，这里就会排出名次。
contest-pairings-key = 左边先走 · 名字下是本轮前的积分
contest-unpaired = 本轮未编排
contest-real-board = 实体棋盘
contest-adrift = 联系不上
contest-replay = 加赛中
contest-playing = 对局中
contest-plies = 对局中 · { $count } 步
contest-gathering = 等待开局
contest-no-result = 暂无结果
contest-absent = 还没入座
contest-dropped = 掉线了
contest-podium = 第 { $place } 名 · { $points } 分
contest-nobody = 还没有人报名
contest-nobody-advice = 点上面的“报名参赛”，做第一个。
contest-nobody-desk = 同学在大厅点一下就能报名，手机扫码也行。用实体棋盘的选手，请点“添加名单”。
contest-nobody-found = 没有可选的人
contest-choose-first = 请先选一位
contest-is-waiting = 待同意
contest-is-skipping = 下轮请假
contest-is-withdrawn = 已退赛
contest-is-listed = 实体棋盘
contest-is-online = 在线
contest-is-offline = 不在线
contest-partner = 搭档：{ $name }
contest-no-partner = 还没有搭档
contest-rating = 等级分 { $rating }

## An entry

contest-own-entry = 我的报名
contest-entry-admit = 同意参赛
contest-entry-team = 班级或宿舍
contest-team-text = { $name }的名次会计入这个队的团体成绩。同一个队请写成一样；留空则不计。
contest-entry-partner = 选择搭档
contest-entry-partner-text = 谁和{ $name }搭档？两人原来的搭档会配成一对。
contest-entry-skip = 下一轮请假
contest-entry-unskip = 取消请假
contest-entry-withdraw = 退赛
contest-withdraw-own = 之后的轮次不再给你编排，本轮没下完的棋判弃权。开赛后想再回来，要组织者同意。
contest-withdraw-other = 之后的轮次不再给{ $name }编排，本轮没下完的棋判弃权。已有的成绩保留。

## Beside the lists

contest-stage-entries = 报名中
contest-stage-over = 已结束
contest-rounds = 共 { $count } 轮
contest-rounds-expected = 预计 { $count } 轮
contest-progress = { $all } 台中 { $done } 台已有结果
contest-code = 比赛号码
contest-copy-tip = 复制号码。大厅里看不到比赛的人，可以在“更多 → 输入桌号加入”里输入它，或地址 { $address }
contest-copied = 已复制比赛号码 { $code }
contest-qr = 手机扫码参加
contest-scan = 扫一扫，起个昵称就能报名或观战
contest-announcements = 公告
contest-no-announcements = 还没有公告
contest-announced = 公告：{ $text }
contest-menu-plan = 比赛设置
contest-menu-finish = 提前结束比赛
contest-menu-csv = 导出成绩表（Excel）
contest-menu-html = 导出打印页
contest-menu-pgn = 导出全部棋谱（PGN）
contest-menu-stop = 暂时离开比赛
contest-menu-close = 今天先到这里
contest-menu-return = 重新连上比赛

## The organiser

desk-start = 开始
desk-start-round = 开始第 { $round } 轮
desk-start-text = 现在编排第 { $round } 轮，并带选手入座。
desk-start-swiss = { $count } 位（对）选手，共 { $rounds } 轮。迟到的人之后还能报名，从 0 分算起。
desk-start-closes = { $count } 位（对）选手，共 { $rounds } 轮。开赛后不能再报名。
desk-start-waiting = 还没同意，不参加本轮：{ $names }
desk-start-single = 没有搭档，不参加本轮：{ $names }
desk-start-offline = 不在线，仍会编排：{ $names }
desk-start-skipping = 本轮请假：{ $names }
desk-start-real = 用实体棋盘，结果由你录入：{ $names }
desk-and-more = { $names }等 { $count } 人
desk-boards-open = 还有 { $count } 台没有结果。
desk-last-round = 最后一轮进行中
desk-knocking = 有 { $count } 人在等你同意参赛
desk-round-complete = 第 { $round } 轮的结果到齐了，可以开始下一轮
desk-ready-hint = 人齐了就可以开始，选手会自动入座。
desk-over-hint = 打印页和棋谱在右上角的“更多”里。
desk-export = 导出成绩表
desk-no-game = 现在没有进行中的对局
desk-announce = 发公告
desk-announce-text = 每一台、每位选手和观众都会看到。
desk-pause = 全场暂停
desk-unpause = 继续比赛
desk-time = 加时
desk-time-all = 给每一台的双方加时。只给一台或一方加时，请点那一台的“裁定”。
desk-time-board = 给第 { $board } 台加时。
desk-time-both = 双方
desk-finish = 提前结束
desk-finish-text = 第 { $round } 轮将成为最后一轮，现在的名次就是最终名次。
desk-names = 添加名单
desk-names-text = 在表格里选中姓名（可以带班级和等级分两列），复制后点“粘贴”。名单上的人用实体棋盘；如果开赛前用同样的昵称报名，就改在电脑或手机上下。
desk-names-paste = 粘贴
desk-names-hint = 或在这里输入一个名字
desk-names-empty = 粘贴之后，先在这里核对。
desk-names-rating = 等级分
desk-names-known = 已在比赛中
desk-names-add = 添加 { $count } 人
desk-rule = 裁定
desk-ruling-wins = { $name } 胜
desk-ruling-draw = 和棋
desk-ruling-forfeits = { $name } 弃权
desk-ruling-running = 这局棋还在下。记录结果会立刻中止它。
desk-ruling-open = 没有到场的一方请记“弃权”。记错了可以再改。
desk-ruling-corrects = 更正后名次会立刻重算。
desk-ruling-past = 更正后名次会立刻重算，已经排好的轮次不变。
desk-ruling-yes = 记录结果
desk-ruling-choose = 请先选一个新的结果
desk-replay = 重赛
desk-replay-text = 第 { $board } 台现在的棋局和结果作废，双方重新下一局。
desk-sides = 交换先后手
desk-sides-text = 第 { $board } 台交换先后手，重新开局。已经走的棋作废。
desk-swap-out = 调换{ $name }
desk-swap = 调整对阵
desk-swap-text = { $name }和谁对调？涉及的棋桌会重新开局，已经走的棋作废。
desk-pair = 配对
desk-pair-text = 给{ $name }加一台，对手从本轮没有对局的人里选，比如迟到的选手。轮空的得分随之取消。

## The plan

plan-form-title = 举办比赛
plan-form-instead = 改为举办比赛
plan-form-open = 开始报名
plan-form-basics = 比赛
plan-form-rules = 对局规则
plan-form-more = 更多设置
plan-form-name = 名称
plan-form-game = 游戏
plan-form-summary = { $rules }（可在“对局规则”里修改）
plan-form-pairs = 两人一对报名 · { $rules }（可在“对局规则”里修改）
plan-form-system = 赛制
plan-form-swiss = 每轮和积分相近的人下，不淘汰，迟到也能加入。多数比赛用它。
plan-form-round-robin = 每两人都下一局，最公平。适合 8 人以内。
plan-form-knockout = 输一局就出局，和棋加赛快棋。最快决出冠军。
plan-form-rounds = 轮数
plan-form-rounds-auto = 按人数定
plan-form-rounds-fixed = 自己定
plan-form-rounds-follow = 由参赛人数决定
plan-form-rounds-later = 开赛时按报名人数给出建议，之后也可以增减。
plan-form-rounds-open = 开赛后也可以增减。
plan-form-suggested = 现在 { $count } 位（对）选手，建议 { $rounds } 轮。
plan-form-play = 我也参赛
plan-form-tie-breaks = 同分时依次比
plan-form-tie-breaks-how = 点一下去掉，再点一下排到最后。全都相同则名次并列。
plan-form-bye = 轮空得分
plan-form-team = 团体计分人数
plan-form-twice = 双循环：每两人下两局，各先走一次
plan-form-vetted = 报名要经我同意

## Help

help-tournaments = 比赛
help-entering-title = 参加比赛
help-entering = 有人举办比赛时，大厅最上面会出现它的卡片。点“报名参赛”就报上了，点“观战”只看不下。
    每轮开始时会自动带你入座，点“准备”就开局，结果自动记录。下完点“回到比赛”，可以看名次、观战其他台。
    填写班级、选搭档、请假和退赛都在“我的报名”里。结束后，名次会记在个人页面。
help-organising-title = 举办比赛
help-organising = 在大厅点“更多 → 举办比赛”，选好游戏和赛制。你的电脑担任每一台的裁判，所以只有它需要允许兰亭通过防火墙。
    同学从大厅或手机扫码报名；用实体棋盘的人，用“添加名单”从表格里粘贴。人齐了点“开始第 1 轮”，每轮的结果都到齐后再开始下一轮。
help-ruling-title = 裁定
help-ruling = 每一台右边的“裁定”可以录入或更正结果、判弃权、加时、重赛和调整对阵。迟到的人可以用“配对”和轮空的人下。
    自己也参赛时，点棋桌左上角的“比赛”就能来处理，你的棋钟照走。
help-evenings-title = 分几晚进行，和导出
help-evenings = 比赛随时都已保存。关掉兰亭或电脑出了故障，再打开后在大厅点“继续举办”，选手会自动连回来。
    “更多”里可以导出 Excel 能打开的成绩表、打印页和全部棋谱。
