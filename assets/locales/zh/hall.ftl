## Widgets

ui-too-long = 最多 { $most } 个字
ui-pinyin-on = 中
ui-pinyin-off = 英
ui-pinyin-switch = 切换拼音和英文（Shift）
ui-ok = 确定
ui-cancel = 取消
ui-understood = 知道了

## The window

window-title = 兰亭 Lanting
window-failed = 兰亭没能启动
window-title-call = 【{ $call }】兰亭 Lanting
window-no-graphics = 窗口需要 OpenGL，这台电脑没有提供。请安装或更新显卡驱动；远程桌面和虚拟机里常常没有。详情见 { $log }
window-crashed = 兰亭意外退出了
window-crashed-text = 兰亭内部出了错。重新打开后，可以回到没下完的棋局。要报告这个问题，请附上文件 { $log }
window-firewall = 请允许兰亭通过防火墙
window-firewall-text =
    兰亭直接和同学的电脑通信，所以 Windows 接下来可能会问你是否允许。

    请点“允许”。如果列出了“专用网络”和“公用网络”，两个都勾上：校园 Wi-Fi 通常算公用网络。

    如果拒绝，你可能看不到棋桌，别人也进不了你的棋桌。
window-close = 关闭
reason-no_display = 打不开窗口：没有找到显示器或 OpenGL。不开窗口也能用：`lanting demo` 演示一局，`lanting list`、`lanting host xiangqi` 和 `lanting join` 可在终端里下棋，详见 `lanting --help`。
window-warning = 有文件出了问题
window-second-copy = 已经开着一个兰亭
window-second-copy-text = “{ $usual }”正在另一个窗口里使用，这个窗口改用“{ $name }”。两个窗口可以坐到同一张棋桌上。

## Nicknames

nickname-welcome = 欢迎来到兰亭
nickname-why = 起个昵称，好让同学在棋桌上认出你。
nickname-hint = 你的昵称
nickname-enter = 进入大厅

## Settings

settings-title = 设置
settings-language = 语言
settings-own-language = 中文
settings-theme = 外观
settings-theme-system = 跟随系统
settings-theme-day = 日间
settings-theme-night = 夜间
hall-mute = 静音
hall-unmute = 取消静音
settings-pictures = 棋子用图案代替文字
settings-animate = 动画
settings-full-screen = 全屏（F11）
settings-effects = 音效
settings-music = 音乐
settings-off = 关
settings-open = 调整
settings-done = 完成

## The hall

hall-name = 兰亭
hall-tagline = 校园棋厅
hall-motto = 群贤毕至，少长咸集
hall-profile-hint = 我的账号
hall-create = 创建棋桌
hall-address = 输入桌号加入
hall-library = { $game }布局
hall-library-used = 下一局就用这个布局
hall-one-screen = 双人同屏
hall-practice = { $game }练习
hall-all = 全部
hall-empty = 大厅里还没有棋桌
hall-found = 已发现 { $count } 张棋桌
hall-missing-hint = 看不到同学的桌？试试输入桌号或地址
hall-addresses = 本机地址 { $addresses }
hall-loopback = 仅限本机（127.0.0.1），别的电脑看不到这里的棋桌
hall-offline = 没有连上网络，请连接 Wi-Fi 或网线

## A table's card

card-untitled = { $host }的棋桌
card-unknown-game = 新游戏
card-waiting = 缺 { $count } 人
card-free = { $count } 个空位
card-full = 已坐满
card-playing = 对局中
card-not-shown = 棋局不公开
card-silent = 连不上
card-update = 版本不同
card-sit = 入座
card-return = 回座
card-watch = 观战
card-undo = 可悔棋
card-no-undo = 不可悔棋
card-watching = { $count } 人观战

## Creating and joining

create-title = 创建棋桌：{ $game }
create-one-screen-title = 双人同屏：{ $game }
create-name = 桌名（可不填）
create-open = 创建
create-start = 开始
create-only-watch = 我不下，只当裁判
create-secrets = 暗子都存在桌主的电脑里。桌主只当裁判最公平。
create-failed = 创建棋桌失败
address-title = 输入桌号或地址
address-why = 桌号和地址在桌主的棋盘上方。大厅里找不到同学的桌时，可以用它们直接加入。
address-hint = 桌号，或 192.168.1.23 这样的地址
address-empty = 请先输入桌号或地址
address-paste = 粘贴
address-join = 加入
join-title = 正在加入
join-text = 正在连接 { $table }…
join-failed = 加入失败
join-full = 这桌坐满了
join-full-text = “{ $table }”没有空位了。你可以进去观战，有人离座时再坐下。

## Rules

rules-other = 自定义
rules-custom = 自定义{ $rule }
rules-untimed = 不限时
rules-minutes = { $count } 分钟
rules-seconds = { $count } 秒
rules-clock = 每方 { $total }
rules-clock-increment = 每方 { $total }，每步加 { $seconds } 秒
rules-per-move = 每步 { $seconds } 秒
rules-undo = 允许悔棋

## Passwords, spectators and the network check

create-password = 密码（可不填）
create-no-password = 不填则谁都能进
password-title = 输入密码
password-why = “{ $table }”需要密码才能进入，请向桌主要。
password-hint = 密码
password-empty = 请先输入密码
rules-watchers = 允许观战
hall-new-code = 桌号改为 { $code }（{ $address }）。
hall-doctor = 一直看不到棋桌？检查网络

## An unfinished game

resume-title = 有一局还没下完
resume-text = { $game }：{ $players }。要回去接着下吗？
resume-yes = 继续对局
resume-later = 以后再说
resume-never = 放弃这局
resume-failed = 无法继续对局
