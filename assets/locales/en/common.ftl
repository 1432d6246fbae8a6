## What every game and both front ends share

nickname-suggestion = Player { $number }
bot-name = Computer
bot-name-level = Bot level { $level }
# A computer player as shown: a letter of its own, and its level.
bot-letters = ABCDEFGHIJ
bot-lettered = Bot { $letter }
bot-with-level = { $name } (Lv { $level })
list-comma = { ", " }
list-separator = {" and "}

result-win = { $names } won
result-draw = Draw
result-void = No result
ending-resign = by resignation
ending-timeout = on time
ending-agreed = by agreement
ending-restart = restarted by agreement
ending-closed = the table closed

notice-came = { $name } joined
notice-went = { $name } left
notice-away = { $name } lost the link; the seat is kept
notice-back = { $name } is back
notice-shuffled = The host shuffled the seats
notice-swapped = Sides are swapped
notice-unseated = The host stood { $name } up
notice-configured = The host changed the rules
notice-started = The game begins
notice-offered = { $name } { $kind ->
    [undo] asks to undo
    [restart] asks to restart
    [takeover] is now the referee, and asks for everyone's layout
    *[draw] offers a draw
    }
notice-declined = { $name } declined the { $kind ->
    [undo] undo
    [restart] restart
    [takeover] request for layouts
    *[draw] draw
    }
notice-withdrawn = { $name } withdrew the offer
notice-undone = A move was taken back
notice-over = { $result } ({ $why })

## Rules

reason-unknown_game = This version has no game “{ $game }”. Please update Lanting.
reason-rule_syntax = A rule is written KEY=VALUE, not “{ $text }”.
reason-unknown_rule = There is no rule “{ $key }”. The rules are: { $known }.
reason-rule_too_long = The value of “{ $key }” is longer than { $most } bytes.
reason-bad_rule_value = The rule “{ $key }” cannot be “{ $value }”. It can be: { $known }.
reason-unknown_level = This game has no computer level “{ $level }”. Its levels are: { $known }.

## Text

reason-nickname_empty = A nickname cannot be empty.
reason-nickname_too_long = A nickname has at most { $most } characters.
reason-title_too_long = A title has at most { $most } characters.
reason-chat_empty = There is nothing to say.
reason-chat_too_long = A chat line has at most { $most } characters.
reason-chat_too_fast = Too fast: at most { $lines } lines in { $seconds } seconds.
reason-too_fast = Too fast: at most { $most } changes in { $seconds } seconds.
reason-log_full = So much has been said and done at this table that it takes no more for now.
reason-too_many_commands = { $most } commands are still waiting for the table’s answer.
reason-fell_behind = This program stood still for too long to follow the table. Please join it again.
reason-move_too_long = That is too long to be a move.

## At a table

reason-not_your_turn = It is not your turn.
reason-not_seated = You are watching. Only a seated player can do that.
reason-not_your_seat = That is not your seat.
reason-not_host = Only the host can do that.
reason-no_game = No game is running.
reason-game_running = Not while a game is running.
reason-no_such_seat = There is no seat { $seat }. The seats are 0 to { $last }.
reason-seat_taken = { $name } has that seat.
reason-seat_empty = That seat is empty.
reason-table_full = The table is full.
reason-player_ready = { $name } is ready, and cannot be stood up.
reason-too_many_watchers = The table already has { $most } spectators, which is the limit.
reason-undo_forbidden = This table does not allow taking moves back.
reason-nothing_to_undo = You have no move to take back.
reason-offer_pending = Another offer awaits its answer.
reason-no_offer = No offer awaits an answer.
reason-own_offer = You have agreed already; it is for the others to answer.
reason-too_many_offers = At most { $most } offers between two moves.
reason-left = You have left the table.
reason-table_closed = The host has closed the table.
reason-replaced = Your profile has joined this table from somewhere else.
reason-already_here = Your profile is the one that hosts this table.
reason-broken_log = What the host sent does not fit the game so far.
reason-host_broke_rules = The host sent the illegal move { $move } ({ $code }).

## The network

reason-update_here = The other computer has a newer Lanting. Please update yours.
reason-update_there = The other computer has an older Lanting, and must update.
reason-peer_too_old = { $name } has an older Lanting, which cannot do that.
reason-newer_peer = { $address } runs a newer Lanting. Update yours to see its tables.
reason-older_peer = { $address } runs an older Lanting, and must update to play with you.
reason-hall_full = The hall lists at most 1,024 tables. Join the others by code.
reason-not_lanting = The program at that address is not Lanting.
reason-bad_handshake = The secure connection could not be set up.
reason-malformed_frame = A message could not be read, so the connection was closed.
reason-oversized_frame = A message of { $bytes } bytes is over the limit of { $most }.
reason-handshake_too_slow = The connection was not set up within { $seconds } seconds.
reason-too_many_handshakes = Too many are connecting to the table at once. Please try again.
reason-turned_away = The host’s computer refused the connection ({ $code }).
reason-wrong_host = Someone other than the table’s host answers at its address.
reason-nobody_there = No table is open at { $address }.
reason-no_route = { $address } cannot be found. Check the address, and that you are on the same network.
reason-no_answer = { $address } does not answer. Ask the host to let Lanting through the firewall, and check that you are on the same network.
reason-table_not_found = The table cannot be found. It may have closed.
reason-table_lost = The table has been out of reach for a minute.
reason-loopback_only = With --net loopback, { $address } is out of bounds.
reason-network_failed = The network cannot be used: { $cause }
reason-network_stopped = Lanting’s network has stopped after a fault. Please start Lanting again; a game that was running can then be resumed.
reason-writer_stopped = Saving has stopped after a fault. Please start Lanting again after this game.
reason-bad_address = “{ $text }” is not an address, such as 192.168.1.23 or 192.168.1.23:27353.
reason-bad_target = “{ $text }” is neither a code, such as R2M0-25R9, nor an address, such as 192.168.1.23.
reason-code_mistyped = A character of the code “{ $text }” is wrong. Please check it.

## This computer

reason-no_data_folder = There is no folder for Lanting’s data. Name one with --data-dir.
reason-profile_in_use = Another copy of Lanting is using the profile “{ $name }”.
reason-cannot_read = Cannot read { $path }: { file-cause }
reason-cannot_write = Cannot write { $path }: { file-cause }
file-cause = { $kind ->
    [folder] it is a folder, not a file.
    [denied] permission is denied, or another program holds it.
    [missing] there is no such file or folder.
    [full] the disk is full.
    [read-only] the disk is read-only.
    [name] the name is too long, or has a character that is not allowed.
   *[other] { $cause }
}
reason-file_too_many_values = { $path } holds more than { $most } values, and was not read.
reason-file_damaged = { $path } is damaged ({ $cause }), and was left as it is.
reason-file_foreign = { $path } is not UTF-8 that begins with “{ $header }”, and was left as it is.
reason-file_newer = { $path } comes from a newer Lanting, and was left as it is. Please update.
reason-no_entropy = The system gives no random numbers: { $cause }
reason-no_thread = The computer player cannot start: { $cause }

## Secret layouts

notice-called-off = The start was called off: someone left, or gave no legal layout. Please ready again
audit-consistent = Checked here: the layouts match their commitments, and every ruling was right
audit-inconsistent = The check here failed: { $why }
audit-unverifiable = The layouts were never shown, so the game cannot be checked
reason-audit_layout = { $name }’s layout is not the one committed to before the game.
reason-audit_move = The ruling on move { $n } ({ $move }) does not follow from the layouts.
reason-audit_result = The announced result does not follow from the game.
reason-no_layouts = This game has no layouts.
reason-seal_needed = In this game, readying needs a commitment to a layout.
reason-seal_not_ours = The host announced a commitment for you that you did not give for this game.
reason-seat_out = You are out of this game.
reason-secrets_at_one_screen = This game has hidden pieces, so it cannot be played at one screen.

## Real-time games

notice-out = { $name } is out
reason-no_turns = This game is played in real time: it has no moves or offers.
reason-no_such_team = This game has no such team.

## Who gets in

notice-removed = The host removed { $name }
reason-password_needed = This table needs a password.
reason-wrong_password = That is not the table’s password.
reason-password_too_long = A password has at most { $most } characters.
reason-too_many_tries = This computer has given { $most } wrong passwords in a minute. Try again in a minute.
reason-table_tried_out = This table has had { $most } wrong passwords in a minute. Try again in a minute.
reason-removed = The host has removed you from this table.
reason-address_removed = The host removed someone at your address, so nobody new can join this table from there.
reason-no_watchers = This table is closed to spectators; only those with a seat can stay.
reason-nobody_to_remove = There is no such guest at the table.
reason-no_such_person = Nobody at the table is called “{ $name }”.
reason-player_in_game = { $name } is playing, and can be removed only after the game.
reason-host_firewall = The table can be seen but not reached, probably because of the firewall on { $name }’s computer. Ask them to allow Lanting (on Windows, for both private and public networks), or let someone else host.
reason-packets_lost = The table cannot be reached: the network is losing packets, or { $name }’s computer has stopped responding. Try again, move closer to the Wi-Fi router, or all join one phone’s hotspot.

## Why a hall is empty

doctor-title = Network check
doctor-here = This computer
doctor-interface = { $name }: { $address }
doctor-interface-down = { $name }: { $address } (not connected)
doctor-loopback = With --net loopback, nothing is sent to or heard from the network.
doctor-offline = It is on no network. Connect to Wi-Fi, or plug in a cable.
doctor-port = Listening on UDP port { $port }.
doctor-port-taken = Another program holds UDP port { $port }. Lanting asks every second instead, and still works.
doctor-heard = Who is heard
doctor-heard-nobody = No other computer. Perhaps nobody has started Lanting yet; if someone has, see below.
doctor-heard-these = These computers run Lanting: { $addresses }
doctor-tables = Tables found: { $count }.
doctor-firewall = This computer’s firewall
doctor-firewall-text = A firewall stops others’ announcements, and people who try to join your table. Allow the Lanting program; or, by port, UDP { $port } and the eight TCP ports from { $port } up. Antivirus software may have a firewall of its own.
doctor-windows = Windows and public networks
doctor-windows-text = Windows usually treats campus Wi-Fi as a public network, and its prompt may have ticked only private ones. Open Windows Security → Firewall & network protection → Allow an app through firewall, and tick both Private and Public for lanting.
doctor-macos = macOS and the local network
doctor-macos-text = Open System Settings → Privacy & Security → Local Network, and switch on Lanting, or the terminal that starts it. Without that, the system only says that there is no route.
doctor-router = Dormitory routers
doctor-router-text = Broadcasts stop at a router, so another dormitory’s tables do not show by themselves. Join one by its code: Lanting remembers that computer, and the two sides pass their tables on. A host behind a room’s own home router cannot be reached from outside it, so let someone outside it host.
doctor-isolation = Client isolation
doctor-isolation-text = Some campus Wi-Fi lets no two computers talk to each other. Then a code does not work either, and no setting on your computer helps.
doctor-ways = The quickest ways round
doctor-ways-text = Let someone else host, and join by code: only the host’s firewall must let others in. Failing that, everyone joins one phone’s hotspot; Lanting uses no mobile data.

## Being away

notice-claimed = { $name } stayed away, and is out
ending-claimed = claimed after an absence
reason-nobody_away = Nobody is away.
reason-grace_running = The game can be claimed in { $seconds } s.
reason-host_away = With the host out of reach there is no referee. Wait for them, or leave for now.
reason-nothing_to_resume = This profile has no unfinished game.

reason-other_table = That table has gone; another is at its address now.

notice-host = { $name } is the new host
notice-copied = The game goes on at a new table, unrated
notice-relieved = The computer has taken { $name }'s seat
ending-host_gone = the host has gone
reason-host_left = The host has left.
reason-host_present = The host is still in reach.
reason-not_hosting = That computer is not hosting now. The table may be changing hosts: join it from the hall in a moment.
reason-host_lost = That computer has lost the table's host too.
reason-layouts_missing = The new host does not have every layout yet.

## Whose fault a lost link is
fault-own-network = This computer has no network
fault-host-network = Your network works, but the host { $name } does not answer
fault-host-closed = The host { $name } has closed the program
fault-unknown = No word from the host { $name }: either network may be at fault
reason-no_network = This computer has no network, so the fault is not the other player’s.
reason-position_changed = The position changed while the link was down, so your move was not made.
notice-rewound = { $count ->
    [one] The host came back with an older copy of the game, without its last move
   *[other] The host came back with an older copy of the game, without its last { $count } moves
}
