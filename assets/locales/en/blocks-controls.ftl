## What is printed on keys

blocks-cap-space = Space
blocks-cap-keypad = Num { $key }
blocks-cap-left = L { $key }
blocks-cap-right = R { $key }
