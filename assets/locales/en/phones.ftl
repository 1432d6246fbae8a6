## Lending the hall: the window

phones-title = Phones
phones-count = Phones { $count }
phones-scan = Scan, pick a nickname, and play
phones-scan-table = Scan, pick a nickname, and sit at this table
phones-how = The phone must be on the same Wi-Fi, and needs nothing installed. If WeChat warns about the address, go on. If the page does not open, allow Lanting in this computer’s firewall, and turn off any VPN or proxy on the phone.
phones-no-network = No phone can reach this computer: it is on no network, or Lanting was started for this computer only.
phones-type = Cannot scan? Open this in a browser
phones-code = Code { $code }
phones-list = On this computer
phones-none = Nobody yet
phones-away = Away
phones-guest = on a phone
phones-guest-of = { $name }’s guest
phones-program = A laptop that opens this address can also download Lanting itself. Its page shows a hash, which must be this one:
phones-stop = Stop
phones-stop-tip = The phones are told. One that is in a game counts as offline.
phones-renew = New code
phones-renew-tip = The old QR code and the old short code stop working. The phones that are on stay on.
phones-address = Another address
phones-address-tip = This computer is on several networks. Try another if phones cannot open the page.
phones-stopped = Phones can no longer join
phones-resumed = Phones can join again, to go back to their tables
phones-claim = A phone asks to be “{ $name }” again
phones-claim-hint = Allow it only if you know that it is them.
phones-claim-toast = A phone asks to be “{ $name }” again. Answer under Phones
phones-allow = Allow
phones-refuse = Refuse
phones-quit-text = These phones are at tables through this computer, and will be cut off: { $names }.
reason-phones_port_taken = Port { $port } is in use, perhaps by another copy of Lanting that phones can join. Close that, or start this one with --web-port and another number.
reason-phones_failed = The page for phones cannot be served: { $cause }
help-phones-title = Playing on a phone
help-phones = Click "Phones" in the top bar. A classmate on the same Wi-Fi scans the QR code, picks a nickname, and plays in the browser. At a table the code leads straight to that table. Their games run on your computer, so keep Lanting open.

## Lending the hall: the terminal

usage-web = Let phones join through this computer, until stopped
usage-web-beside = Also let phones join through this computer
usage-web-port = The port of the phones’ page; 0 takes any free one
usage-web-commands = It reads one command a line: phone allow NAME, phone refuse NAME, phone remove NAME, phone renew, quit
phones-terminal = Scan this on a phone in the same network: { $url }
    Or open http://{ $address } and type the code { $code }.
    A laptop can download Lanting from { $download }
    SHA-256: { $sha256 }
phones-terminal-list = { $count ->
    [0] No phone is on.
   *[other] Phones: { $names }
}
phones-terminal-claim = A phone asks to be “{ $name }” again. If it is them, type: phone allow { $name }
reason-phones_no_such = No such phone is here: “{ $name }”.
reason-phones_not_lent = Phones cannot join here. Start with --web.

## The page: getting in

phone-welcome = You are { $name }’s guest
phone-name-title = Pick a nickname
phone-code-title = Enter the code
phone-code-text = It has six digits, and stands under the QR code on your friend’s computer.
phone-trust = You play through { $name }’s computer. It sees everything that you do, your secret layouts too, and signs your results. The link to it is not encrypted.
phone-wechat = This works inside WeChat. To go back to a chat without closing the game, tap “…” and choose the floating window.
phone-wechat-download = WeChat may refuse downloads. The record is also kept on the computer through which you play.
phone-other-language = 中文
phone-claim = That was me: ask for it back
phone-claim-waiting = Ask { $name } to allow it, under Phones on their computer.
phone-claim-refused = It was not given back. You can pick another nickname.
phone-connecting = Connecting...
phone-unreachable = The computer does not answer. Is this phone still on the same Wi-Fi?
phone-lost = No word from { $name }’s computer. Reconnecting...
phone-unsent = Not sent: there is no connection.
phone-too-long = That is too long to send.
phone-stopped-title = The hall has closed
phone-stopped-text = { $name } has stopped letting phones join, or has closed Lanting. If it opens again, this page goes on by itself. You can also scan another friend’s code.
phone-replaced-title = Open somewhere else
phone-replaced-text = Your nickname is now in use on another page.
phone-use-here = Play here
phone-removed = The computer’s owner has removed this phone.
reason-phone_stranger = This phone is not known here. Scan the QR code, or enter the code.
reason-phone_wrong_code = That is not the code.
reason-phone_old_qr = That QR code is out of date. Scan the new one, or enter its code.
reason-phone_guesses = Too many wrong codes. Wait a minute, or scan the QR code.
reason-phone_full = This computer has { $most } phones already. Any other computer in the hall can lend too: ask its owner to click Phones, and scan that code. You will find the same tables and tournaments.
reason-phone_busy = Too many phones have just asked. Try again in a few minutes.
reason-phone_stopped = Phones can no longer join through this computer.
reason-phone_lenders_name = That is the nickname of the computer’s owner. Pick another.
reason-phone_name_in_use = Another phone here is “{ $name }”. Pick another nickname.
reason-phone_name_known = A phone has played here as “{ $name }” before.
reason-phone_lenders_disk = The computer could not read or save a file. Its owner can find the cause in Lanting’s log.
reason-phone_other_host = Open this page by the computer’s own address, as its QR code has it.
reason-phone_other_origin = Only Lanting’s own page may send this.
reason-phone_unreadable = The request cannot be read: { $cause }
reason-phone_too_many_asks = A request can hold at most { $most } commands.
reason-phone_too_fast = Too fast. Wait a few seconds.
reason-phone_too_slow = The request took too long to arrive.
reason-phone_stale = Things have changed meanwhile.

## The page: passing the program on

phone-program = Lanting for a laptop
phone-download = Download { $name }
phone-program-what = The very program that serves this page: one file of { $megabytes } MB, for { $system ->
    [windows] Windows
    [macos] macOS
   *[linux] Linux
} ({ $machine }) only. It needs no installing and no internet, and nothing updates or runs by itself.
phone-program-how = { $system ->
    [windows] If the browser warns about the download, choose Keep. Double-click the file. At “Windows protected your PC”, click More info and then Run anyway. Allow it through the firewall on private and public networks.
    [macos] If the browser warns about the download, choose Keep. In Terminal, run “chmod +x lanting” and then “./lanting”. If it is refused, click Open Anyway in System Settings, under Privacy & Security.
   *[linux] If the browser warns about the download, choose Keep. In a terminal, run “chmod +x lanting” and then “./lanting”.
}
phone-program-check = To be sure of the file, compare the hash on { $name }’s screen with what this prints: { $system ->
    [windows] certutil -hashfile lanting.exe SHA256
    [macos] shasum -a 256 lanting
   *[linux] sha256sum lanting
}

## The page: the hall and a table

phone-tables = Tables { $count }
phone-people = People { $count }
phone-computer = Computer
phone-add-computer = Seat a computer player
phone-nobody = Nobody else is online.
phone-password-text = This table has a password. Ask its host for it.
phone-remove-text = They cannot come back to this table.
phone-go-serves = You are the host. The game goes on without you, on the computer through which you play.
phone-go-resigns-and-serves = The game is not over. If you go now, you resign, and the others play on.
phone-out = Out
phone-last-move = Move { $count }: { $name }
phone-last-round = Move { $count }: { $name }
phone-unzoom = Show the whole board
phone-arrange = Tap two pieces to swap them, or just get ready.
phone-mirror = Mirror
phone-layouts = Layouts
phone-layouts-text = Your last layout is kept for next time.
phone-random = Random
phone-aimed = Tap { $name } again to play there.
phone-put-down = Play here
phone-guess-hint = Tap a hidden piece to note a guess. Pinch to zoom.
phone-guess-title = Your guess
phone-guess-text = The other players do not see it. What the fights have ruled out is struck through.
phone-guess-clear = Erase
phone-losses = My losses
phone-review-later = You can step through the game once it is over.
phone-first = To the start
phone-back = One step back
phone-forward = One step on
phone-last = To the end
phone-record = Download the record
phone-own-format = Lanting’s own record
phone-named = { $name }: { $about }
reason-phone_no_record = There is no finished game here to show.
reason-phone_in_game = Finish your game first, or leave its table.
xiangqi-has-taken = Took { $pieces }
junqi-holds = { $pieces } pcs · { $left } left
junqi-signed = { $name } ({ $sign })

## The page: Block Battle

phone-rows = { $count } rows
phone-left = Left
phone-right = Right
phone-down = Down
phone-turn-back = Turn back
phone-use-self = On me
phone-discard = Discard
phone-resume = Resume
phone-no-item = You have no item yet.
phone-item-hint = Clear an item’s row to gain it, and tap a small field to use it
phone-goal-rows = { $count } to go
phone-goal-score = Score { $count }
phone-pieces-a-second = Pieces/s
phone-attack-a-minute = Attack/min
phone-watch-hint = Tap a small field to enlarge it
help-blocks-thumbs-title = By thumb
help-blocks-thumbs = The left thumb moves the piece: hold a button to keep going. The right thumb turns it, and the red button drops it.
    Items are used in the order they came. Tap a small field to use the first one there, or tap “On me” or “Discard”. Square items harm an enemy; round ones help you or a teammate.
    In the modern style, tap an enemy’s small field to attack only them, and again to let enemies take turns. Your seat’s card has your handicap.

## The page: an evening at one table

phone-switch = Change game
phone-setup = Game and rules
phone-switch-text = Everyone stays. If seats are too few, the rest queue.
phone-switch-to = Change to { $name }
phone-now-ready = Ready: { $names }
phone-yes = Yes
phone-no = No
phone-place = No. { $place } in the queue
phone-swap = Ask to swap seats
phone-swap-asked = { $name } ({ $side }) asks to swap seats with you
phone-behind = Sit behind this player
phone-behind-hint = Tap a player to ask to sit behind them.
phone-behind-sits = You sit behind { $name }
phone-onlookers = Behind: { $names }
phone-see-ally = See ally
phone-see-own = See mine
phone-ally-layout = This is your ally's layout so far.
