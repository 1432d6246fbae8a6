## Widgets

ui-too-long = At most { $most } characters

## Rules

rules-other = Other
rules-custom = { $rule }: custom
rules-untimed = No clock
rules-minutes = { $count } min
rules-seconds = { $count } s
rules-clock = { $total } each
rules-clock-increment = { $total } + { $seconds } s a move
rules-clock-hint = Minutes+seconds a move, such as 15+10
