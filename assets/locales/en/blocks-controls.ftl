## What is printed on keys

blocks-cap-space = Space
blocks-cap-keypad = Num { $key }
blocks-cap-left = L { $key }
blocks-cap-right = R { $key }

## What keys do

blocks-action-left = Move left
blocks-action-right = Move right
blocks-action-down = Fall faster
blocks-action-drop = Drop
blocks-action-counterclockwise = Turn counter-clockwise
blocks-action-clockwise = Turn clockwise
blocks-action-half-turn = Turn half round
blocks-action-hold = Hold (if the table allows)
blocks-action-use-1 = Use item on yourself
blocks-action-use-2 = Use item on field 2
blocks-action-use-3 = Use item on field 3
blocks-action-use-4 = Use item on field 4
blocks-action-use-5 = Use item on field 5
blocks-action-use-6 = Use item on field 6
blocks-action-discard = Discard item
blocks-action-pause = Pause (in practice)

## The settings page

blocks-settings = Block Battle controls
blocks-keys-hint = Click an action, then press the key that you want for it. Click + to add a second.
blocks-keys-asking = Press the key for “{ $action }”, or click it again to cancel.
blocks-keys-press = Press a key
blocks-keys-swapped = That key was in use, so the two were swapped: “{ $action }” is now { $key }.
blocks-keys-enter = Enter opens the chat. Choose another key.
blocks-keys-escape = Escape closes and cancels, so the key stays as it was.
blocks-keys-f1 = F1 opens the help. Choose another key.
blocks-keys-f11 = F11 switches to full screen. Choose another key.
blocks-keys-other = The system may keep that key for itself. Choose another.
blocks-keys-delay = Delay before repeating (DAS)
blocks-keys-interval = Time between repeats (ARR)
blocks-keys-ms = { $ms } ms
blocks-keys-limit = That is the limit
blocks-keys-shadow = Landing shadow
blocks-keys-restore = Restore defaults
