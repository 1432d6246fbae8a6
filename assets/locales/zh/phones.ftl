## Lending the hall: the window

phones-title = 手机加入
phones-count = 手机 { $count }
phones-scan = 扫一扫，起个昵称就能玩
phones-scan-table = 扫一扫，起个昵称就坐到这一桌
phones-how = 手机连同一个 Wi-Fi 即可，什么都不用装。微信若提示地址有风险，选“继续访问”。打不开时，请在本机防火墙里允许兰亭，并关掉手机上的 VPN 或代理。
phones-no-network = 手机连不到这台电脑：它没有联网，或者兰亭只在本机运行。
phones-type = 扫不了？用浏览器打开
phones-code = 验证码 { $code }
phones-list = 已连接的手机
phones-none = 还没有人
phones-away = 暂离
phones-guest = 手机玩家
phones-guest-of = { $name }的朋友
phones-program = 电脑打开这个地址，还能直接下载兰亭。页面上的校验值应当与下面一致：
phones-stop = 停止
phones-stop-tip = 手机会收到通知，正在对局的按掉线处理。
phones-renew = 换一个码
phones-renew-tip = 旧的二维码和验证码作废，已经连上的手机不受影响。
phones-address = 换个地址
phones-address-tip = 这台电脑连着不止一个网络。手机打不开页面时，可以换一个试试。
phones-stopped = 已停止手机加入
phones-resumed = 已恢复手机加入，手机玩家可以回到棋桌了
phones-claim = 有部手机想找回“{ $name }”
phones-claim-hint = 确认是本人再同意。
phones-claim-toast = 有部手机想找回“{ $name }”，请点上方的“手机”处理
phones-allow = 同意
phones-refuse = 拒绝
phones-quit-text = { $names }正通过这台电脑用手机下棋，退出后他们会掉线。
reason-phones_port_taken = 端口 { $port } 已被占用，可能是另一个兰亭已经开了手机加入。请关掉它，或用 --web-port 换一个端口。
reason-phones_failed = 无法为手机提供页面：{ $cause }
help-phones-title = 用手机玩
help-phones = 点顶栏的“手机加入”。同一个 Wi-Fi 里的同学扫码、起个昵称，就能在浏览器里玩。在棋桌上点它，扫码会直接来到这一桌。他们的对局都经过你的电脑，所以请别关掉兰亭。

## Lending the hall: the terminal

usage-web = 让手机通过这台电脑加入，直到停止
usage-web-beside = 同时让手机通过这台电脑加入
usage-web-port = 手机页面的端口；0 表示任选一个空闲端口
usage-web-commands = 每行读一条命令：phone allow NAME、phone refuse NAME、phone remove NAME、phone renew、quit
phones-terminal = 用同一网络里的手机扫码：{ $url }
    也可以打开 http://{ $address }，输入验证码 { $code }。
    电脑可以从这里下载兰亭：{ $download }
    SHA-256：{ $sha256 }
phones-terminal-list = { $count ->
    [0] 现在没有手机连着。
   *[other] 手机：{ $names }
}
phones-terminal-claim = 有部手机想找回“{ $name }”。确认是本人就输入：phone allow { $name }
reason-phones_no_such = 这里没有叫“{ $name }”的手机。
reason-phones_not_lent = 没有开启手机加入。请加上 --web 启动。

## The page: getting in

phone-welcome = { $name }请你来下棋
phone-name-title = 起个昵称
phone-code-title = 输入验证码
phone-code-text = 六位数字，就在同学电脑上的二维码下面。
phone-trust = 你通过{ $name }的电脑下棋：你的操作和军棋布局它都看得到，战绩也由它确认。连接没有加密。
phone-wechat = 微信里可以直接玩。想回去聊天又不关掉棋局，就点右上角的“…”，选“浮窗”。
phone-wechat-download = 微信可能不让下载。棋谱在你连着的那台电脑上也存有一份。
phone-other-language = English
phone-claim = 就是我，申请找回
phone-claim-waiting = 请{ $name }在电脑上点“手机”，再点“同意”。
phone-claim-refused = 对方没有同意。可以换一个昵称。
phone-connecting = 正在连接…
phone-unreachable = 电脑没有回应。手机还连着同一个 Wi-Fi 吗？
phone-lost = 连不上{ $name }的电脑，正在重连…
phone-unsent = 网络断了，发送失败。
phone-too-long = 内容太长，发不出去。
phone-stopped-title = 棋厅暂时关了
phone-stopped-text = { $name }停止了手机加入，或者关掉了兰亭。重新打开后，这个页面会自动连上。你也可以去扫别的同学的码。
phone-replaced-title = 已在别处打开
phone-replaced-text = 你的昵称正在另一个页面上使用。
phone-use-here = 在这里继续
phone-removed = 你被电脑的主人移出了。
reason-phone_stranger = 请先扫码，或输入验证码。
reason-phone_wrong_code = 验证码不对。
reason-phone_old_qr = 这个二维码已经过期。请扫新的，或输入新的验证码。
reason-phone_guesses = 输错太多次了。请等一分钟，或者直接扫码。
reason-phone_full = 这台电脑已经连了 { $most } 部手机。大厅里的任何一台电脑都能连手机：请别的同学点“手机加入”，再扫那台的码。棋桌和比赛都是一样的。
reason-phone_busy = 刚才申请的手机太多了，请过几分钟再试。
reason-phone_stopped = 这台电脑已停止手机加入。
reason-phone_lenders_name = 这是电脑主人的昵称，请换一个。
reason-phone_name_in_use = 已经有一部手机叫“{ $name }”了，请换一个昵称。
reason-phone_name_known = 以前有部手机在这里用过“{ $name }”。
reason-phone_lenders_disk = 电脑读写文件失败。它的主人可以在兰亭的日志里看到原因。
reason-phone_other_host = 请用这台电脑自己的地址打开，也就是二维码里的地址。
reason-phone_other_origin = 只有兰亭自己的页面可以发送这个请求。
reason-phone_unreadable = 无法理解这个请求：{ $cause }
reason-phone_too_many_asks = 一个请求最多包含 { $most } 条命令。
reason-phone_too_fast = 操作太快了，请等几秒。
reason-phone_too_slow = 请求迟迟没有发完。
reason-phone_stale = 这个操作已经过时，请再试一次。

## The page: passing the program on

phone-program = 下载电脑版
phone-download = 下载 { $name }
phone-program-what = 和同学电脑上的兰亭一样，只有一个 { $megabytes } MB 的文件，适用于 { $system ->
    [windows] Windows
    [macos] macOS
   *[linux] Linux
}（{ $machine }）。不用安装，不用上网，也不会自动更新或自动运行。
phone-program-how = { $system ->
    [windows] 浏览器若提示下载不安全，选“保留”。双击文件，看到“Windows 已保护你的电脑”时，点“更多信息”，再点“仍要运行”。防火墙询问时，专用网络和公用网络都请允许。
    [macos] 浏览器若提示下载不安全，选“保留”。在终端里运行“chmod +x lanting”，再运行“./lanting”。如果被拦下，到“系统设置”的“隐私与安全性”里点“仍要打开”。
   *[linux] 浏览器若提示下载不安全，选“保留”。在终端里运行“chmod +x lanting”，再运行“./lanting”。
}
phone-program-check = 想确认文件没被改过，就把{ $name }屏幕上的校验值和这条命令的结果比一比：{ $system ->
    [windows] certutil -hashfile lanting.exe SHA256
    [macos] shasum -a 256 lanting
   *[linux] sha256sum lanting
}

## The page: the hall and a table

phone-tables = 棋桌 { $count }
phone-people = 在线 { $count }
phone-computer = 人机对战
phone-add-computer = 让电脑坐这里
phone-nobody = 现在没有别人在线。
phone-password-text = 这一桌有密码，请向桌主要。
phone-remove-text = 移出后，对方不能再回到这一桌。
phone-go-serves = 你是桌主。你离开后，这一局会在你连着的电脑上继续。
phone-go-resigns-and-serves = 这一局还没结束。现在离开算你认输，其他人继续下。
phone-out = 已出局
phone-last-move = 第 { $count } 步：{ $name }
phone-last-round = 第 { $count } 回合：{ $name }
phone-unzoom = 看整个棋盘
phone-arrange = 点两枚棋子交换位置，也可以直接准备。
phone-mirror = 镜像
phone-layouts = 换布局
phone-layouts-text = 你最后用的布局会留到下一次。
phone-random = 随机布局
phone-aimed = 再点一次 { $name } 就落子，点别处可以改。
phone-put-down = 落子
phone-guess-hint = 点暗子可以记下猜测，双指可以放大。
phone-guess-title = 你的猜测
phone-guess-text = 别的玩家看不见。划掉的是已经可以排除的。
phone-guess-clear = 擦掉
phone-losses = 我的损失
phone-review-later = 下完以后可以一步步回看。
phone-first = 回到开头
phone-back = 上一步
phone-forward = 下一步
phone-last = 跳到最后
phone-record = 下载棋谱
phone-own-format = 兰亭棋谱
phone-named = { $name }：{ $about }
reason-phone_no_record = 这里没有下完的棋可看。
reason-phone_in_game = 请先下完这一局，或者离开这一桌。
xiangqi-has-taken = 吃子 { $pieces }
junqi-holds = { $pieces } 子 · 可超时 { $left }
junqi-signed = { $name }（{ $sign }）

## The page: Block Battle

phone-rows = { $count } 行
phone-left = 左移
phone-right = 右移
phone-down = 下移
phone-turn-back = 反向旋转
phone-use-self = 给自己
phone-discard = 丢弃
phone-resume = 继续
phone-no-item = 还没有道具。
phone-item-hint = 消掉道具所在的行得到它，点小场地就用给对方
phone-goal-rows = 还剩 { $count } 行
phone-goal-score = { $count } 分
phone-pieces-a-second = 块/秒
phone-attack-a-minute = 攻/分
phone-watch-hint = 点小场地可以放大
help-blocks-thumbs-title = 用拇指操作
help-blocks-thumbs = 左手拇指移动方块，按住就连续移动。右手拇指旋转，红色按钮让它直接落下。
    道具按得到的先后使用：点谁的小场地就用给谁，也可以点“给自己”或“丢弃”。方形的用来攻击对手，圆形的用来帮自己或队友。
    现代玩法里，点对手的小场地就只攻击他，再点一次恢复轮流。让级在自己的座位卡片里选。

## The page: an evening at one table

phone-switch = 换游戏
phone-setup = 换游戏、改规则
phone-switch-text = 大家都留在这一桌。座位不够时，多出的人排队。
phone-switch-to = 改玩{ $name }
phone-now-ready = { $names } 准备好了
phone-yes = 同意
phone-no = 拒绝
phone-place = 排队第 { $place } 位
phone-swap = 申请换座
phone-swap-asked = { $name }（{ $side }）想和你换座
phone-behind = 坐到身后看棋
phone-behind-hint = 点一位棋手，可以申请坐到身后看棋。
phone-behind-sits = 你坐在 { $name } 身后
phone-onlookers = 身后：{ $names }
phone-see-ally = 看对家
phone-see-own = 看自己
phone-ally-layout = 这是对家现在的布阵。
