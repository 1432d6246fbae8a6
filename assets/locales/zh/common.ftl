## What every game and both front ends share

nickname-suggestion = 棋友{ $number }
bot-name = 电脑
bot-name-level = 电脑{ $level }级
# A computer player as shown: a letter of its own, and its level.
bot-letters = 甲乙丙丁戊己庚辛壬癸
bot-lettered = 电脑{ $letter }
bot-with-level = { $name }·{ $level }级
list-comma = 、
list-separator = 、

result-win = { $names } 获胜
result-draw = 和棋
result-void = 本局作废
ending-resign = 认输
ending-timeout = 超时
ending-agreed = 同意和棋
ending-restart = 同意重来
ending-closed = 棋桌已关闭

notice-came = { $name } 来了
notice-went = { $name } 离开了
notice-away = { $name } 掉线了，座位保留
notice-back = { $name } 回来了
notice-shuffled = 桌主打乱了座位
notice-swapped = 双方交换先后手
notice-unseated = 桌主请 { $name } 离开了座位
notice-configured = 桌主改了规则，请重新准备
notice-started = 对局开始
notice-offered = { $name } { $kind ->
    [undo] 请求悔棋
    [restart] 请求重来
    [takeover] 接任桌主，请大家同意继续对局
    *[draw] 请求和棋
    }
notice-declined = { $name } 不同意{ $kind ->
    [undo] 悔棋
    [restart] 重来
    [takeover] 换桌主
    *[draw] 和棋
    }
notice-withdrawn = { $name } 撤回了请求
notice-undone = 已悔棋
notice-over = { $result }（{ $why }）

## Rules

reason-unknown_game = 这个版本还没有“{ $game }”，请更新兰亭。
reason-rule_syntax = 规则要写成“名称=值”，而不是“{ $text }”。
reason-unknown_rule = 没有“{ $key }”这条规则。可用的有：{ $known }。
reason-rule_too_long = 规则“{ $key }”的值太长，最多 { $most } 字节。
reason-bad_rule_value = 规则“{ $key }”不能是“{ $value }”。可选：{ $known }。
reason-unknown_level = 这个游戏没有“{ $level }”级的电脑。可用的有：{ $known }。

## Text

reason-nickname_empty = 昵称不能为空。
reason-nickname_too_long = 昵称最多 { $most } 个字。
reason-title_too_long = 桌名最多 { $most } 个字。
reason-chat_empty = 还没有输入内容。
reason-chat_too_long = 一句话最多 { $most } 个字。
reason-chat_too_fast = 说得太快了：{ $seconds } 秒内最多 { $lines } 句。
reason-too_fast = 操作太快了：{ $seconds } 秒内最多 { $most } 次。
reason-log_full = 这桌的发言和操作太多了，请稍后再试。
reason-too_many_commands = 操作太快了，前面还有 { $most } 个没处理完。
reason-fell_behind = 兰亭卡住太久，跟不上棋局了。请重新加入。
reason-move_too_long = 输入太长，不是一步棋。

## At a table

reason-not_your_turn = 还没轮到你。
reason-not_seated = 你正在观战，请先入座。
reason-not_your_seat = 那不是你的座位。
reason-not_host = 只有桌主能这样做。
reason-no_game = 现在没有对局。
reason-game_running = 对局中不能这样做，请等这局结束。
reason-no_such_seat = 没有 { $seat } 号座位，座位是 0 到 { $last } 号。
reason-seat_taken = 这个座位已经被 { $name } 坐了。
reason-seat_empty = 这个座位没有人。
reason-table_full = 这桌已经坐满了。
reason-player_ready = { $name } 已经准备，不能请离座位。
reason-too_many_watchers = 观战的人已满（最多 { $most } 人）。
reason-undo_forbidden = 这桌不允许悔棋。
reason-nothing_to_undo = 你还没有可以悔的棋。
reason-offer_pending = 上一个请求还没有答复。
reason-no_offer = 现在没有要答复的请求。
reason-own_offer = 你已经同意了，在等别人答复。
reason-too_many_offers = 每步棋最多请求 { $most } 次。
reason-left = 你已离开棋桌。
reason-table_closed = 桌主已关闭棋桌。
reason-replaced = 你的账号在别处进入了这张棋桌。
reason-already_here = 你的账号就是这桌的桌主。
reason-broken_log = 桌主发来的棋局前后对不上。
reason-host_broke_rules = 桌主发来了不合规则的着法 { $move }（{ $code }）。

## The network

reason-update_here = 对方的兰亭版本较新，请先更新。
reason-update_there = 对方的兰亭版本太旧，请对方更新。
reason-peer_too_old = { $name } 的兰亭版本较旧，不支持这个操作。
reason-newer_peer = { $address } 用的是新版兰亭，你更新后才能看到对方的棋桌。
reason-older_peer = { $address } 用的是旧版兰亭，对方更新后才能一起玩。
reason-hall_full = 大厅最多显示 1024 张棋桌，其余的请用桌号加入。
reason-not_lanting = 那个地址上的程序不是兰亭。
reason-bad_handshake = 建立加密连接失败。
reason-malformed_frame = 收到的数据有误，连接已断开。
reason-oversized_frame = 一条消息有 { $bytes } 字节，超过了 { $most } 字节的上限。
reason-handshake_too_slow = 连接超时（{ $seconds } 秒）。
reason-too_many_handshakes = 同时进这张棋桌的人太多了，请重试。
reason-turned_away = 桌主的电脑拒绝了连接（{ $code }）。
reason-wrong_host = 那个地址上已经不是原来的桌主了。
reason-nobody_there = { $address } 上没有开着的棋桌。
reason-no_route = 找不到 { $address }。请检查地址，并确认你们连着同一个网络。
reason-no_answer = { $address } 没有回应。请桌主在防火墙里允许兰亭，并确认你们连着同一个网络。
reason-table_not_found = 找不到这张棋桌，它可能已经关闭。
reason-table_lost = 掉线超过一分钟，没能重新连上棋桌。
reason-loopback_only = 现在只连本机（--net loopback），不能连接 { $address }。
reason-network_failed = 无法使用网络：{ $cause }
reason-network_stopped = 兰亭的网络功能出错了。请重启兰亭，没下完的棋可以接着下。
reason-writer_stopped = 保存功能出错了。下完这局请重启兰亭。
reason-bad_address = “{ $text }”不是地址。地址形如 192.168.1.23 或 192.168.1.23:27353。
reason-bad_target = “{ $text }”既不是桌号也不是地址。桌号形如 R2M0-25R9，地址形如 192.168.1.23。
reason-code_mistyped = 桌号“{ $text }”有字符输错了，请再核对一下。

## This computer

reason-no_data_folder = 找不到存放数据的文件夹，请用 --data-dir 指定。
reason-profile_in_use = 账号“{ $name }”正被另一个兰亭使用。
reason-cannot_read = 无法读取 { $path }：{ file-cause }
reason-cannot_write = 无法写入 { $path }：{ file-cause }
file-cause = { $kind ->
    [folder] 这是文件夹，不是文件。
    [denied] 没有权限，或者正被别的程序占用。
    [missing] 找不到这个文件或文件夹。
    [full] 磁盘已满。
    [read-only] 磁盘是只读的。
    [name] 文件名太长，或者含有不允许的字符。
   *[other] { $cause }
}
reason-file_too_many_values = { $path } 里的数据超过 { $most } 项，没有读取。
reason-file_damaged = { $path } 已损坏（{ $cause }），文件保持原样。
reason-file_foreign = { $path } 不是以“{ $header }”开头的 UTF-8 文件，文件保持原样。
reason-file_newer = { $path } 来自更新版本的兰亭，文件保持原样。请更新。
reason-no_entropy = 系统没有提供随机数：{ $cause }
reason-no_thread = 电脑没能入座：{ $cause }

## Secret layouts

notice-called-off = 有人离开或布局不合规则，没能开局，请重新准备
audit-consistent = 已核对：没有人换子，裁判无误
audit-inconsistent = 核对发现问题：{ $why }
audit-unverifiable = 有人没亮出布局，本局无法核对
reason-audit_layout = { $name } 的布局和开局时不一样。
reason-audit_move = 第 { $n } 步（{ $move }）判错了。
reason-audit_result = 宣布的胜负和棋局对不上。
reason-no_layouts = 这个游戏不用布局。
reason-seal_needed = 请先摆好布局再准备。
reason-seal_not_ours = 桌主记下的布局不是你刚摆的那个。
reason-seat_out = 你已经出局了。
reason-secrets_at_one_screen = 这个游戏有暗子，不能双人同屏。

## Real-time games

notice-out = { $name } 出局
reason-no_turns = 这个游戏不轮流走棋，也不能悔棋或求和。
reason-no_such_team = 这个游戏没有这支队伍。

## Who gets in

notice-removed = 桌主请 { $name } 离开了棋桌
reason-password_needed = 这张棋桌需要密码。
reason-wrong_password = 密码不对。
reason-password_too_long = 密码最多 { $most } 个字。
reason-too_many_tries = 这台电脑一分钟内输错了 { $most } 次密码，请过一分钟再试。
reason-table_tried_out = 这张棋桌一分钟内收到了 { $most } 次错误密码，请过一分钟再试。
reason-removed = 桌主已把你移出这张棋桌。
reason-address_removed = 桌主移出过和你 IP 地址相同的人，所以你也进不了这一桌。
reason-no_watchers = 这桌不允许观战，入座才能留下。
reason-nobody_to_remove = 桌上没有这个人。
reason-no_such_person = 桌上没有叫“{ $name }”的人。
reason-player_in_game = { $name } 正在对局，下完才能移出。
reason-host_firewall = 能看到这张棋桌，却连不上，多半是被 { $name } 电脑上的防火墙挡住了。请对方在防火墙里允许兰亭（Windows 上要同时勾选“专用”和“公用”），或者换一个人开桌。
reason-packets_lost = 连不上这张棋桌：网络丢包严重，也可能是 { $name } 的电脑卡住了。可以再试一次、离路由器近一点，或者大家都连同一个手机热点。

## Why a hall is empty

doctor-title = 网络检查
doctor-here = 这台电脑
doctor-interface = { $name }：{ $address }
doctor-interface-down = { $name }：{ $address }（未连接）
doctor-loopback = 现在只连本机（--net loopback），不会收发任何网络数据。
doctor-offline = 没有连上任何网络，请先连接 Wi-Fi 或网线。
doctor-port = 正在使用 UDP 端口 { $port }。
doctor-port-taken = UDP 端口 { $port } 被别的程序占用了。兰亭改为每秒询问一次，仍然能用。
doctor-heard = 附近的电脑
doctor-heard-nobody = 没有发现别的电脑。可能只是还没人打开兰亭；如果同学已经打开了，请看下面几条。
doctor-heard-these = 这些电脑开着兰亭：{ $addresses }
doctor-tables = 发现 { $count } 张棋桌。
doctor-firewall = 这台电脑的防火墙
doctor-firewall-text = 防火墙会挡住别人的广播，也会挡住想加入你棋桌的人。请允许兰亭这个程序；只能按端口放行时，放行从 { $port } 起的八个 TCP 端口，以及 UDP { $port }。杀毒软件可能自带一个防火墙。
doctor-windows = Windows 的“公用网络”
doctor-windows-text = Windows 通常把校园 Wi-Fi 当作“公用网络”，而它弹出的询问可能只勾选了“专用网络”。打开“Windows 安全中心 → 防火墙和网络保护 → 允许应用通过防火墙”，给 lanting 把“专用”和“公用”都勾上。
doctor-macos = macOS 的“本地网络”权限
doctor-macos-text = 打开“系统设置 → 隐私与安全性 → 本地网络”，打开兰亭（或用来启动它的终端）。没有这个权限时，系统只会说找不到对方。
doctor-router = 宿舍路由器
doctor-router-text = 广播到路由器为止，所以别的宿舍的棋桌不会自己出现。用桌号加入一次，兰亭就会记住那台电脑，两边的棋桌也会互相传开。如果桌主在自己宿舍的家用路由器后面，外面的人连不进去，这时要让路由器外面的人开桌。
doctor-isolation = 校园网不让互连
doctor-isolation-text = 有些校园 Wi-Fi 不让电脑之间互相通信。这时连桌号也没用，改电脑上的设置也没用。
doctor-ways = 最快的办法
doctor-ways-text = 换一个人开桌，用桌号加入：只有桌主的防火墙需要放行。还不行，就让一个人打开手机热点，大家都连上去；兰亭不耗流量。

## Being away

notice-claimed = { $name } 迟迟没有回来，被判出局
ending-claimed = 掉线未归
reason-nobody_away = 没有人掉线。
reason-grace_running = 还要再等 { $seconds } 秒才能判胜。
reason-host_away = 桌主掉线了，没有裁判。可以等桌主回来，或者先离开。
reason-nothing_to_resume = 这个账号没有没下完的棋。

reason-other_table = 那张棋桌已经不在了，它的地址上现在是另一张桌。

notice-host = { $name } 成为新桌主
notice-copied = 已另开一桌接着下，不计等级分
notice-relieved = 电脑替 { $name } 接着下
ending-host_gone = 桌主离开
reason-host_left = 桌主已离开。
reason-host_present = 桌主没有掉线。
reason-not_hosting = 那台电脑现在不是桌主。棋桌可能正在换桌主，请稍后从大厅加入。
reason-host_lost = 那台电脑也连不上这桌的桌主。
reason-layouts_missing = 新桌主还没有拿到所有人的布局。

## 断线是谁的问题
fault-own-network = 你的电脑没有联网
fault-host-network = 你的网络正常，桌主 { $name } 掉线了
fault-host-closed = 桌主 { $name } 关掉了兰亭
fault-unknown = 连不上桌主 { $name }，不确定是谁的网络问题
reason-no_network = 你的电脑没有联网，问题不在对方，所以不能判胜。
reason-position_changed = 断线期间局面变了，你刚才那步棋没有走出去。
notice-rewound = 桌主恢复的棋局少了最后 { $count } 步
