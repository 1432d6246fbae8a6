## The command line's help

usage-about = Lanting, a game hall for a LAN that needs no server. With no command it opens the window.
usage-name = Play as this profile, creating it if it is new
usage-data-dir = Where profiles and records live
usage-net = loopback sends and listens on this computer only
usage-port = The discovery port; another port is another hall
usage-lang = The language, by default the system’s
usage-json = Print one JSON object a line
usage-list = List the tables on the network
usage-host = Create a table
usage-join = Join a table
usage-demo = Show a short game that outlives its host, on this computer
usage-judge = Play the given moves and report the final position
usage-perft = Count the leaves of the move tree
usage-depth = How many plies deep
usage-wait = How long to listen
usage-follow = Print each change until stopped
usage-peer = Also ask this computer directly
usage-title = The table’s title
usage-bot = Seat a computer player, such as 1=3, 1=g7, 1=random or 1=engine:PATH
usage-no-undo = Forbid taking moves back
usage-quiet-watchers = Hide spectators’ chat from the players during a game
usage-table = The table’s id, code or address
usage-seat = Take this seat, counted from 0
usage-watch = Only watch
usage-auto = The computer readies and plays for you: random, 1 to 5, or in Xiangqi g1 to g12
usage-games = Leave after this many games
usage-game = The game: { $games }
usage-rule = A rule, such as clock=10+5; may repeat
usage-position = The position to start from
usage-moves = Moves, separated by spaces

## Tables in a terminal

terminal-commands = One command a line:
      ready | unready
      sit N | stand
      queue | unqueue              wait for a seat, or stop waiting
      swap N | swap no             ask or agree to swap seats, or decline
      layout [CELLS]               show or set your layout
      team free|red|blue|orange
      handicap 0..4
      move MOVE
      hint                         against the computer, suggest a move
      say TEXT
      whisper TEXT                 talk to your ally alone
      entrust on|off               in Junqi, let the computer move for you
      behind N                     ask to sit behind seat N
      behind yes|no NAME           answer someone who asks to sit behind you
      people | invite NAME         see who is online, invite someone to this table
      offer draw|undo|restart
      offer takeover               as Junqi’s new host, ask again for the layouts
      accept | decline
      mute NAME | unmute NAME
      claim                        put out a player who stays away
      relieve                      give their seat to the computer instead
      continue                     go on without a lost host, unrated
      resign
      leave                        resign and go; a host hands the table on
      phone allow|refuse|remove NAME | phone renew    with --web
    For the host, between games:
      game GAME [KEY=VALUE]...     change the game, with everyone staying
      rule KEY=VALUE | option undo=on|off | option watchers=heard|quiet|none | shuffle | unseat N | remove NAME
terminal-stand-in = The profile “{ $usual }” is in use, so this copy plays as “{ $name }”.
terminal-joined = { $game } at table { $code } ({ $address }). Others join with: lanting join { $code }
    Type “ready” to play, or “help” for all commands.
terminal-rules = Rules: { $rules }
terminal-seats = Seats { $seats }; { $watching } watching
terminal-ready = (ready)
terminal-free-seat = free
terminal-playing = playing
terminal-waiting = waiting
terminal-watching = You are watching.
terminal-your-turn = Your turn. For example: move { $example }
terminal-their-turn = { $name } to move.
terminal-to-move = { $side } to move: { $moves }
terminal-answer = An offer awaits you: type “accept” or “decline”.
terminal-again = Type “ready” for another game.
terminal-record = The record is in { $path }
terminal-link-down = The link is lost. Reconnecting…
terminal-link-up = The link is back.
terminal-serving = Nobody whom all the players can reach could take over, so this program goes on hosting until the game ends. “leave” again ends the game now, void.
terminal-serving-result = The players can reach each other only through this table, so this program stays until they have the result, for up to 90 seconds. “leave” goes at once.
terminal-gone = { $code } has closed
terminal-no-tables = No tables were heard. Create one with “lanting host xiangqi”, or give “lanting join” a table’s code.
terminal-illegal = Move { $n } ({ $text }) is illegal: { $why }

reason-no_such_game = There is no game “{ $game }”. The games are: { $known }.
reason-bad_wait = { $value } is not a number of seconds to wait.
reason-bad_bot = --bot takes SEAT=LEVEL, such as 1=random, not “{ $text }”.
reason-seat_given_twice = Seat { $seat } is given twice.
reason-unknown_command = “{ $text }” is not a command. Type “help” for the list.
reason-bad_command = “{ $text }” should read: { $usage }
reason-line_too_long = A line has at most { $most } bytes.
reason-not_utf8 = The line is not UTF-8 text.
reason-cannot_print = Cannot write the output: { $cause }

## The demo

demo-host = Bamboo
demo-red = Maple
demo-black = Northwind
demo-watcher = Fawn
demo-opens = { $name } creates a Xiangqi table, and only watches.
demo-dies = Now the host, { $name }, crashes without a word. In about three seconds the players will elect a new one.
demo-finds = { $name }’s hall finds the table at { $address }, and joins.
demo-chat = I’m just watching. Good luck!
demo-done = That was the demo. To play, run “lanting” for the window, or “lanting host xiangqi”.
reason-demo_failed = The demo cannot start: { $cause }
reason-demo_stalled = The demo’s peers could not reach each other over this computer’s loopback.

## Layouts

usage-layouts = List, import or export layouts
usage-import = Add a layout file, such as QQ’s .jql, to the library
usage-export = Write a layout as such a file
terminal-last-layout = last used

## Who gets in

usage-doctor = Check the network, and explain why tables may not show
usage-password = The table’s password
usage-no-watchers = Close the table to spectators
terminal-locked = , needs a password

## Being away

usage-resume = Return to this profile’s unfinished game
terminal-away = { $seconds ->
    [0] { $name } is still away. Wait on, type “claim”, or type “relieve” to let the computer play for them.
    *[other] Waiting { $seconds } s for { $name }.
    }

terminal-looking = Looking for the table, for up to a minute…
terminal-left-unheard = The link is down, so the table was not told. “lanting resume” returns to an unfinished game.
reason-undelivered = The link is down, and the last commands did not reach the table.
