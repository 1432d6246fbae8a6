## The command line's help

usage-about = 兰亭：不需要服务器的局域网棋厅。不带子命令时打开窗口。
usage-name = 用这个昵称的账号，没有就新建
usage-data-dir = 存放账号和棋谱的文件夹
usage-net = loopback 表示只在本机收发
usage-port = 发现棋桌用的端口；换一个端口就是另一个大厅
usage-lang = 语言，默认跟随系统
usage-json = 每行输出一个 JSON 对象
usage-list = 列出网络上的棋桌
usage-host = 创建棋桌
usage-join = 加入棋桌
usage-demo = 在本机演示一局，中途桌主掉线；不需要显示器和网络
usage-judge = 按规则走完给定的着法，报告最终局面
usage-perft = 统计着法树的叶子数
usage-depth = 着法树的深度
usage-wait = 等多少秒
usage-follow = 持续输出每一次变化
usage-peer = 另外直接询问这台电脑
usage-title = 桌名
usage-bot = 让电脑坐这个座位，如 1=3、1=g7、1=random 或 1=engine:路径
usage-no-undo = 不允许悔棋
usage-quiet-watchers = 对局中玩家看不到观众的聊天
usage-table = 棋桌的 id、桌号或地址
usage-seat = 坐这个座位（从 0 数起）
usage-watch = 只观战
usage-auto = 由电脑替你准备和走棋：random、1 到 5，或象棋的 g1 到 g12
usage-games = 下完这么多局就离开
usage-game = 游戏：{ $games }
usage-rule = 一条规则，如 clock=10+5；可以重复
usage-position = 起始局面
usage-moves = 用空格隔开的着法

## Tables in a terminal

terminal-commands = 每行一条命令：
      ready | unready              准备，取消准备
      sit N | stand                入座，站起
      queue | unqueue              排队等座，不排了
      swap N | swap no             请求或同意换座，拒绝
      layout [CELLS]               查看或设置布局
      team free|red|blue|orange    选队
      handicap 0..4                让几级
      move MOVE                    走棋
      hint                         和电脑下时，提示一步
      say TEXT                     聊天
      whisper TEXT                 只对对家说
      entrust on|off               军棋托管，取消托管
      behind N                     请求坐到 N 号座身后看棋
      behind yes|no NAME           同意或拒绝某人坐到自己身后
      people | invite NAME         看谁在线，邀请某人来这桌
      offer draw|undo|restart      求和，悔棋，重来
      offer takeover               接任军棋桌主后，再次请大家同意继续
      accept | decline             同意，拒绝
      mute NAME | unmute NAME      屏蔽某人的发言，取消屏蔽
      claim                        对方久久不回时判胜
      relieve                      对方久久不回时让电脑代下
      continue                     桌主久久不回时另开一桌接着下，不计等级分
      resign                       认输
      leave                        认输并离开；桌主会把棋桌交给别人
      phone allow|refuse|remove NAME | phone renew    管理用 --web 加入的手机
    桌主在两局之间还可以：
      game GAME [KEY=VALUE]...     换游戏，大家都留在桌上
      rule KEY=VALUE | option undo=on|off | option watchers=heard|quiet|none | shuffle | unseat N | remove NAME
terminal-stand-in = 账号“{ $usual }”正在使用，这次用“{ $name }”。
terminal-joined = { $game }，桌号 { $code }（{ $address }）。别人可以这样加入：lanting join { $code }
    输入 ready 准备，输入 help 查看全部命令。
terminal-rules = 规则：{ $rules }
terminal-seats = 座位 { $seats }，{ $watching } 人观战
terminal-ready = （已准备）
terminal-free-seat = 空位
terminal-playing = 对局中
terminal-waiting = 等待中
terminal-watching = 你正在观战。
terminal-your-turn = 轮到你。例如：move { $example }
terminal-their-turn = 轮到 { $name }。
terminal-to-move = 轮到{ $side }：{ $moves }
terminal-answer = 有人提出请求：输入 accept 同意，decline 拒绝。
terminal-again = 输入 ready 再来一局。
terminal-record = 棋谱已保存到 { $path }
terminal-link-down = 连接断开，正在重连……
terminal-link-up = 已重新连上。
terminal-serving = 没有一位大家都连得上的玩家能接手，所以兰亭会继续当桌主，直到这局下完。再输入一次 leave 就立即离开，本局作废。
terminal-serving-result = 玩家们只能通过这张棋桌互相联系，所以兰亭会等他们都收到结果再退出，最多等 90 秒。输入 leave 可以立即离开。
terminal-gone = { $code } 已关闭
terminal-no-tables = 没有发现棋桌。可以用 lanting host xiangqi 自己开一桌，或用 lanting join 加上桌号加入。
terminal-illegal = 第 { $n } 步（{ $text }）不合规则：{ $why }

reason-no_such_game = 没有“{ $game }”这个游戏。可选：{ $known }。
reason-bad_wait = 等待时间不能是 { $value } 秒。
reason-bad_bot = --bot 要写成“座位=级别”，如 1=random，而不是“{ $text }”。
reason-seat_given_twice = { $seat } 号座位被安排了两次。
reason-unknown_command = 没有“{ $text }”这条命令。输入 help 查看全部命令。
reason-bad_command = 看不懂“{ $text }”。用法：{ $usage }
reason-line_too_long = 一行最多 { $most } 字节。
reason-not_utf8 = 这一行不是 UTF-8 文本。
reason-cannot_print = 无法输出：{ $cause }

## The demo

demo-host = 青竹
demo-red = 红叶
demo-black = 北风
demo-watcher = 小鹿
demo-opens = { $name } 开了一张象棋桌，自己只观战。
demo-dies = 现在桌主 { $name } 的程序突然崩溃，来不及交接。大约三秒后，玩家们会推选出新桌主。
demo-finds = { $name } 的大厅发现了 { $address } 上的棋桌，正在加入。
demo-chat = 我来观战，加油！
demo-done = 演示结束。想自己下，就运行 lanting 打开窗口，或运行 lanting host xiangqi。
reason-demo_failed = 演示无法开始：{ $cause }
reason-demo_stalled = 演示中的几方没能通过本机网络互相联系。

## Layouts

usage-layouts = 列出、导入或导出布局
usage-import = 把一个布局文件（如 QQ 的 .jql）存入布局库
usage-export = 把一个布局写成这样的文件
terminal-last-layout = 上次的布局

## Who gets in

usage-doctor = 检查网络，说明为什么看不到棋桌
usage-password = 棋桌的密码
usage-no-watchers = 禁止观战
terminal-locked = ，需密码

## Being away

usage-resume = 回到没下完的那局棋
terminal-away = { $seconds ->
    [0] { $name } 还没回来。可以继续等，输入 claim 判对方出局，或输入 relieve 让电脑代下。
    *[other] 等 { $name } 回来，还有 { $seconds } 秒。
    }

terminal-looking = 正在寻找那张棋桌，最多等一分钟……
terminal-left-unheard = 连接已断开，棋桌并不知道你离开了。没下完的棋可以用 lanting resume 继续。
reason-undelivered = 连接已断开，最后的命令没有送到棋桌。
