## The table: top bar

table-hall = 大厅
table-sound = 声音
table-muted = 静音
table-settings = 设置
table-code = 桌号 { $code }
table-copy = 复制
table-copy-tip = 点击复制桌号。本桌地址是 { $address }
table-copied = 已复制桌号 { $code }
table-address = 地址 { $address }
table-no-undo = 不可悔棋
table-watchers-unheard = 观棋不语
table-link-up = 已连接
table-link-down = 正在重连
table-link-closed = 已断开
table-link-lost = 连接中断，正在重连…

## The table: seats

table-me = 我
table-host = 桌主
table-one-screen = 双人同屏
table-free-seat = 空位
table-your-turn = 轮到你
table-thinking = 思考中
table-away = 已掉线
table-is-ready = 已准备
table-is-unready = 未准备
table-winner = 获胜
table-spent = 本步已用 { $minutes ->
    [0] { $seconds } 秒
   *[other] { $minutes } 分钟
}
table-seat-sit = 入座
table-seat-change = 换到这边
table-seat-stand = 站起观战
table-seat-unseat = 请离座位

## The table: moves

table-moves = 棋谱
table-round = 第 { $n } 回合
table-ply = 第 { $n } 步
table-no-moves = 还没有走棋
table-step-first = 回到开局（↑）
table-step-back = 上一步（←）
table-step-forward = 下一步（→）
table-step-last = 回到最新（↓）
table-no-sides = 这个棋盘双方看到的一样，不用翻转。
table-flip = 翻转棋盘
table-reviewing = 正在回看 · 点此回到当前局面
table-reviewing-turn = 轮到你了 · 点此回到当前局面
table-touch-reviewing = 这是之前的局面，请先回到当前局面。
table-touch-watching = 你正在观战，不能走棋。

## The table: buttons and offers

table-undo = 悔棋
table-draw = 求和
table-restart = 重来
table-resign = 认输
table-sit = 入座
table-ready = 准备
table-rematch = 再来一局
table-unready = 取消准备
table-rules = 改规则
table-shuffle = 随机座位
table-accept = 同意
table-decline = 拒绝
table-withdraw = 撤回
table-rotate = 转动棋盘
table-next-game = 看下一局
table-resign-out-text = 你会出局，棋子全部离场；还有队友的话，队友继续下。
table-resign-round-text = 你会立刻出局；还有队友的话，队友继续。
table-offer-agreed = 已同意：{ $names }
table-offer-awaited = 还在等：{ $names }
table-own-offer = { $kind ->
    [draw] 已请求和棋
    [undo] 已请求悔棋
    [takeover] 已请大家同意继续
   *[restart] 已请求重来
}，等待答复…
table-their-offer = { $name } { $kind ->
    [draw] 请求和棋
    [undo] 请求悔棋
    [takeover] 接任桌主，请大家同意继续
   *[restart] 请求重来
}

## The table: chat and spectators

table-chat = 聊天
table-log = 记录
table-chat-hint = 说点什么…
table-chat-enter = 回车聊天…
table-chat-unheard = 玩家看不到你的发言
table-aside = （观众席）{ $text }
table-send = 发送
table-say-hello = 请多指教
table-say-praise = 好棋！
table-say-thanks = 承让了
table-watchers = 观战
table-watchers-tab = 观战 { $count }
table-watcher-count = { $count } 人
table-no-watchers = 还没有人观战

## The table: between games

table-you-win = 你赢了！
loser-resign = { $names } 认输
loser-absent = { $names } 掉线未归
loser-timeout = { $names } 超时
loser-team = { $names } 都已出局
table-see-board = 查看棋局
table-wait-title = { $stage ->
    [seat] 还有空位
    [players] 等待棋友入座
    [others] 等待开局
   *[you] 准备好了吗？
}
table-wait = { $stage ->
    [shared] 随时可以开始下一局。
    [seat] 入座就能下棋，也可以留下观战。
    [players] 人到齐并且都准备后，对局自动开始。
    [you] 对方已准备，就等你了。
    [swap] 再来一局将交换先后手。
    [all] 大家都准备后，对局自动开始。
   *[others] 正在等 { $names } 准备。
}
table-invite-title = 邀请朋友
table-invite = 同一网络的朋友打开兰亭，就能在大厅看到这张桌。看不到的话，把桌号发给对方：

## The table: dialogs

table-agree = 同意和棋
table-play-on = 继续下
table-stay = 留下
table-leave = 离开
table-quit = 退出
table-watch = 留下观战
table-to-hall = 返回大厅
table-resign-title = 确定认输？
table-resign-text = 本局就此结束，{ $side }判负。
table-draw-title = 同意和棋？
table-draw-text = 本局就此结束，不分胜负。
table-restart-title = 重新开始？
table-restart-text = 本局作废，重新开局。
table-leave-title = 离开棋桌？
table-quit-title = 退出兰亭？
table-go-shared = 对局还没下完，离开后本局就此结束。
table-go-resigns = 对局还没下完，现在离开会判你认输。
table-go-voids = 你是桌主，这一局还没打完。现在离开算你输；除非你一走就分出胜负，否则其他人这一局作废。棋桌会由另一位玩家接手。
table-go-voids-and-closes = 你是桌主，这一局还没打完。现在离开，棋桌会关闭；除非你一走就分出胜负，否则本局作废。
table-go-hands-on = 你是桌主。你离开后，棋桌由另一位玩家接手，其他人不用走。
table-go-hands-game-on = 你是桌主。你离开后，棋桌和这局棋都由一位玩家接手。
table-go-resigns-and-hands-on = 对局还没下完，现在离开会判你认输，棋桌由另一位玩家接手。
table-go-ends-game = 你是桌主，现在没有玩家能接手。你离开后棋桌会关闭，本局作废。
table-go-closes = 你是桌主，座位上没有别人能接手。你离开后棋桌会关闭，观众也得离开。
table-go-resigns-and-closes = 对局还没下完，现在离开会判你认输；没有玩家能接手，棋桌也会关闭。
table-denied-title = 无法入座
table-trouble-title = 保存失败
table-closed-title = 棋桌已关闭
table-closed-after = { $cause }最后一局：{ $result }（{ $why }）
table-rules-title = 修改规则

## The table: who is here

table-people = { $count }
table-no-watching = 禁止观战
people-title = 桌上的人
people-nobody = 桌上还没有别人。
people-hint = 屏蔽后你不再看到对方的发言，对方不会知道。
people-hint-host = 屏蔽后你不再看到对方的发言。被移出的人不能再进这一桌，同一 IP 地址的人也不能。
people-watching = 观战
people-mute = 屏蔽
people-unmute = 取消屏蔽
people-remove = 移出
people-remove-sure = 确定移出

## The table: being away

table-absent = { $seconds ->
    [0] { $name } 还没回来
    *[other] { $name } 掉线了，等待 { $seconds } 秒
    }
table-adrift = { $seconds ->
    [0] { $why }
   *[other] { $why } · 再等 { $seconds } 秒
}
table-choices = 不等了…
table-keep-waiting = 继续等
table-keep-waiting-hint = 之后随时可以再选。
table-relieve = 让电脑代下
table-relieve-hint = { $name } 回来后自动接着下。
table-stands-in = 替 { $name }
table-go-on = 另开一桌接着下
table-go-on-hint = 棋局复制到新桌，由你当桌主，不计等级分。
table-go-on-title = 另开一桌？
table-go-on-text = 到目前为止的棋局会复制到一张新桌，由你当桌主，这一局不计等级分。没来的人，可以让电脑代下，也可以判出局。如果断的是你自己的网，其他人可能还在原来的桌上下。
table-claim = 判我获胜
table-claim-hint = 本局结束。确认是 { $name } 掉线后才计分。
table-claim-alone = 判我获胜
table-claim-alone-hint = 本局结束。确认是对方掉线后才计分。
table-claim-title = 不等了？
table-claim-text = 你会离开棋桌，这局棋不能再接着下。等你们都在线时，如果对方当时确实关了兰亭、电脑休眠或没有联网，你的胜利会自动得到确认；如果对方也一直在等，这局就不计分。
table-claim-seat = 判这一家出局
table-claim-seat-hint = { $name } 按认输处理。

## The table: a new host asks for the layouts

table-paused = 暂停中
table-gathering = 正在换桌主，对局暂停
table-gathering-own = 你成了新桌主
table-takeover-text = { $name } 接任桌主，要有你的布局才能当裁判。同意后，你的暗子都会存到 { $name } 的电脑里，对方有没有偷看是查不出来的。不同意，对局就先暂停。
table-takeover-yes = 同意，继续下
table-takeover-no = 不同意
table-layouts-awaited = 大家都同意才能继续。还在等：{ $names }
table-ask-again = 再问一次

## 网络不好的时候
table-link-offline = 没有联网
table-offline = 你的电脑没有联网，连上后自动继续
table-move-anyway = 仍在计时，可以先走棋，连上后自动发出
table-move-kept = 这步棋已记下，计时已停，连上后自动发出
table-no-heir-title = 没有人能接手
table-no-heir-text = { $role ->
    [plays] 其他玩家的电脑互相连不上，多半是被防火墙挡住了。你可以认输回大厅，让兰亭在后台接着当桌主，直到他们下完。如果直接离开，本局作废。
   *[watches] 玩家们的电脑互相连不上，多半是被防火墙挡住了。你可以先回大厅，让兰亭在后台接着当桌主，直到他们下完。如果直接离开，本局作废。
}
table-result-owed-title = 还有人没收到结果
table-result-owed-text = 玩家们的电脑只能通过你的电脑互相联系。你可以先回大厅，让兰亭在后台等他们，最多等一分半钟。如果直接离开，这局可能要等他们下次碰面才计分。
table-serve = 在后台当桌主
table-go-anyway = 直接离开
serving-reminder = 你还在后台给一局棋当桌主 · 回去看看
serving-done = 后台那一桌已经结束
