## Widgets

ui-too-long = 最多 { $most } 个字

## Rules

rules-other = 自定义
rules-custom = 自定义{ $rule }
rules-untimed = 不限时
rules-minutes = { $count } 分钟
rules-seconds = { $count } 秒
rules-clock = 每方 { $total }
rules-clock-increment = 每方 { $total }，每步加 { $seconds } 秒
rules-clock-hint = 分钟+每步加秒，例如 15+10
