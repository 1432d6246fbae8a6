## Widgets

ui-too-long = At most { $most } characters
ui-pinyin-on = 中
ui-pinyin-off = En
ui-pinyin-switch = Type Chinese in pinyin, or English (Shift)
ui-ok = OK
ui-cancel = Cancel
ui-understood = OK

## The window

window-title = Lanting 兰亭
window-failed = Lanting could not start
window-title-call = [{ $call }] Lanting 兰亭
window-no-graphics = The window needs OpenGL, which this computer does not offer. Install or update its graphics driver. A remote desktop or a virtual machine often has none. The details are in { $log }
window-crashed = Lanting has stopped
window-crashed-text = Something went wrong inside Lanting. Start it again, and it will offer to go back to an unfinished board game. To report the fault, send the file { $log }
window-firewall = Windows will ask about the firewall
window-firewall-text =
    Lanting talks straight to your classmates’ computers, so Windows may now ask whether to let it.

    Choose Allow. If it shows both private and public networks, tick both: campus Wi-Fi usually counts as public.

    If you refuse, you may see no tables, and nobody can join yours.
window-close = Close
reason-no_display = The window cannot open: there is no display, or no OpenGL. Without one, `lanting demo` shows a game, and `lanting list`, `lanting host xiangqi` and `lanting join` play in the terminal. See `lanting --help`.
window-warning = A file needs attention
window-second-copy = Lanting is already open
window-second-copy-text = Another window is using the profile "{ $usual }", so this one goes on as "{ $name }". The two can sit at the same table.

## Nicknames

nickname-welcome = Welcome to Lanting
nickname-why = Pick a nickname so that friends know you at a table.
nickname-hint = Your nickname
nickname-enter = Enter the hall

## Settings

settings-title = Settings
settings-language = Language
settings-own-language = English
settings-theme = Theme
settings-theme-system = System
settings-theme-day = Day
settings-theme-night = Night
hall-mute = Mute
hall-unmute = Turn the sound on
settings-pictures = Pictures instead of characters on pieces
settings-animate = Animation
settings-full-screen = Full screen (F11)
settings-effects = Sound effects
settings-music = Music
settings-off = Off
settings-open = Change
settings-done = Done

## The hall

hall-name = Lanting
hall-tagline = campus game hall
hall-motto = Young and old, all gather here
hall-profile-hint = My profile
hall-create = Create a table
hall-address = Join by code
hall-library = { $game } layouts
hall-library-used = Your next game starts with this layout
hall-one-screen = Two at one screen
hall-practice = Practise { $game }
hall-all = All
hall-empty = No tables yet
hall-found = { $count ->
    [one] 1 table found
   *[other] { $count } tables found
}
hall-missing-hint = Missing one? Join by its code
hall-addresses = This computer: { $addresses }
hall-loopback = This computer only (127.0.0.1): others cannot see its tables
hall-offline = No network: connect to Wi-Fi or plug in a cable

## A table's card

card-untitled = { $host }'s table
card-unknown-game = Unknown game
card-waiting = { $count } free
card-free = { $count } free
card-full = Full
card-playing = Playing
card-not-shown = Not shown
card-silent = No answer
card-update = Needs update
card-sit = Sit
card-return = Back
card-watch = Watch
card-undo = Undo allowed
card-no-undo = No undo
card-watching = { $count } watching

## Creating and joining

create-title = New table: { $game }
create-one-screen-title = Two at one screen: { $game }
create-name = Title (optional)
create-open = Create
create-start = Start
create-only-watch = I only watch, as the referee
create-secrets = The host's computer holds every hidden piece. A host who only watches is a neutral referee.
create-failed = The table could not be created
address-title = Join by code or address
address-why = The host sees both at their table. They work even where a router keeps tables from appearing in the hall.
address-hint = A code, or an address such as 192.168.1.23
address-empty = Enter a code or an address first
address-paste = Paste
address-join = Join
join-title = Joining
join-text = Connecting to { $table }...
join-failed = Could not join
join-full = This table is full
join-full-text = "{ $table }" has no free seat. You can watch, and sit down when someone leaves.

## Rules

rules-other = Other
rules-custom = { $rule }: custom
rules-untimed = No clock
rules-minutes = { $count } min
rules-seconds = { $count } s
rules-clock = { $total } each
rules-clock-increment = { $total } + { $seconds } s a move
rules-per-move = { $seconds } s a move
rules-undo = Allow taking moves back

## Passwords, spectators and the network check

create-password = Password (optional)
create-no-password = Without one, anyone can enter
password-title = Enter the password
password-why = “{ $table }” needs a password. Ask its host for it.
password-hint = Password
password-empty = Type the password first
rules-watchers = Allow spectators
hall-new-code = The table’s code is now { $code } ({ $address }).
hall-doctor = Still no tables? Check the network

## An unfinished game

resume-title = You have an unfinished game
resume-text = { $game }: { $players }. Go back to it?
resume-yes = Resume
resume-later = Not now
resume-never = Give it up
resume-failed = Could not resume
