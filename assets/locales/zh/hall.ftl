## Widgets

ui-too-long = 最多 { $most } 个字
