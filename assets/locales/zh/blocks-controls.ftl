## What is printed on keys

blocks-cap-space = 空格
blocks-cap-keypad = 小键盘 { $key }
blocks-cap-left = 左 { $key }
blocks-cap-right = 右 { $key }
