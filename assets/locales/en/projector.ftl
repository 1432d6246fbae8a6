## The projector

usage-projector = Open the projector on a tournament, without entering it, or else on the hall’s tables
usage-projector-tournament = The tournament’s id, code or address
projector-title = Projector
projector-auto = Auto
projector-entrants = Entrants
projector-pairings = Pairings
projector-boards = Boards
projector-standings = Standings
projector-podium = Podium
projector-lag = Moves late
projector-lag-of = { $count }
projector-previous = Previous page
projector-next = Next page
projector-phones = Phones
projector-leave = Leave

projector-entering = Entries open
projector-round = Round { $round } of { $rounds }
projector-over = Finished
projector-lagging =
    { $count ->
        [one] 1 move late
       *[other] { $count } moves late
    }
projector-open = { $count } to finish
projector-code = Code { $code }
projector-page = Page { $page } of { $pages }
projector-lost = Waiting for the organiser’s computer…
projector-seeking = Looking for the tournament
projector-no-games = No games yet
projector-soon = Each game appears here as it starts.
projector-paused = Paused
projector-clocks-stand = The clocks are stopped

projector-board = Board { $number }
projector-gathering = About to start
projector-adrift = Reconnecting
projector-away = Away
projector-lot =
    { $points ->
        [2] Won
        [1] Drew
       *[other] Lost
    }

projector-entered = { $count } entered
projector-scan-enter = Scan to enter
projector-scan-watch = Scan to watch
projector-scan-play = Scan to play
projector-by-computer = On a computer, find it in the hall or type
projector-real-board = Real board
projector-forfeit = Forfeit
projector-replay = Replay
projector-congratulations = Congratulations
projector-sharing = { $count } share it
projector-seal =
    { $place ->
        [1] 冠军
        [2] 亚军
       *[other] 季军
    }
