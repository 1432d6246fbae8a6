## What is printed on keys

blocks-cap-space = 空格
blocks-cap-keypad = 小键盘 { $key }
blocks-cap-left = 左 { $key }
blocks-cap-right = 右 { $key }

## What keys do

blocks-action-left = 左移
blocks-action-right = 右移
blocks-action-down = 加速下落
blocks-action-drop = 落到底
blocks-action-counterclockwise = 逆时针旋转
blocks-action-clockwise = 顺时针旋转
blocks-action-half-turn = 旋转 180°
blocks-action-hold = 暂存（需本桌开启）
blocks-action-use-1 = 对自己用道具
blocks-action-use-2 = 对 2 号用道具
blocks-action-use-3 = 对 3 号用道具
blocks-action-use-4 = 对 4 号用道具
blocks-action-use-5 = 对 5 号用道具
blocks-action-use-6 = 对 6 号用道具
blocks-action-discard = 丢弃道具
blocks-action-pause = 暂停（仅限练习）

## The settings page

blocks-settings = 方块对战的按键与手感
blocks-keys-hint = 点一个动作，再按下想用的键。点 + 可以再加一个键。
blocks-keys-asking = 请按下“{ $action }”要用的键。再点一次可以取消。
blocks-keys-press = 请按键…
blocks-keys-swapped = 这个键原来是“{ $action }”，已经对调：“{ $action }”现在是 { $key }。
blocks-keys-enter = 回车要留给聊天，请换一个键。
blocks-keys-escape = Esc 要留给关闭和取消，按键没有改。
blocks-keys-f1 = F1 要留给帮助，请换一个键。
blocks-keys-f11 = F11 要留给全屏，请换一个键。
blocks-keys-other = 这个键可能被系统占用，请换一个键。
blocks-keys-delay = 长按多久开始连移（DAS）
blocks-keys-interval = 连移间隔（ARR）
blocks-keys-ms = { $ms } 毫秒
blocks-keys-limit = 已经到头了
blocks-keys-shadow = 显示落点
blocks-keys-restore = 恢复默认
