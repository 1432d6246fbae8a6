# A tournament's page: what happens to this phone now, and what follows.
phone-now-open = Entries are open
phone-then-open = Once you are in, you are taken to your seat at each round. Or just watch.
phone-now-entering = Entering…
phone-then-entering = Waiting for { $name }'s computer.
phone-now-closed = Entries have closed, so you are watching
phone-then-closed = Tap a board to watch its game.
phone-now-entered = You are in. Waiting for the start
phone-then-entered = You will be taken to your seat. A locked phone cannot call you.
phone-now-unadmitted = Waiting to be admitted
phone-then-unadmitted = You are in as soon as { $name } agrees.
phone-now-single = You need a partner
phone-then-single = Choose one, or wait for the next to enter. Nobody plays alone.
phone-now-deserted = Your partner has withdrawn
phone-then-deserted = You are not paired until they are back.
phone-now-board = Round { $round }: you are on board { $board }
phone-then-board = You play { $side } against { $opponent }.
phone-now-replay = A draw, so you play again on board { $board }
phone-then-replay = Sides swap, and the clock is faster. You play { $side } against { $opponent }.
phone-now-real = Round { $round }: go to real board { $board }
phone-then-real = You play { $side } against { $opponent }. Tell { $name } the result.
phone-now-bye = Round { $round }: you have a bye
phone-then-bye = { $left ->
    [0] All games are over. { $name } starts the next round.
    [1] One board has yet to finish. Tap it to watch.
   *[other] { $left } boards have yet to finish. Tap one to watch.
}
phone-now-played = Round { $round }: { $result }
phone-then-played = { $left ->
    [0] All games are over. { $name } starts the next round.
    [1] One board has yet to finish. Tap it to watch.
   *[other] { $left } boards have yet to finish. Tap one to watch.
}
phone-now-unpaired = You have no game in round { $round }
phone-then-unpaired = { $left ->
    [0] All games are over. { $name } starts the next round.
    [1] One board has yet to finish. Tap it to watch.
   *[other] { $left } boards have yet to finish. Tap one to watch.
}
phone-now-skipping = You are skipping the next round
phone-then-skipping = It gives you no points, and you are back in after it.
phone-now-out = You are knocked out
phone-then-out = You can go on watching.
phone-now-withdrawn = You have withdrawn
phone-then-withdrawn = You can go on watching.
phone-now-unreachable = { $name }'s computer is out of reach
phone-then-unreachable = Entries and results are kept. This page goes on by itself.
phone-now-placed = You finished in place { $place }
phone-then-placed = { $points ->
    [1] With 1 point.
   *[other] With { $points } points.
} The hall's menu keeps this under My tournaments.
phone-now-over = The tournament is over
phone-then-over = It was organised by { $name }.

# The rest of that page, and tournaments in the hall.
phone-event-entries = Entries open
phone-event-round = Round { $round } of { $rounds }
phone-event-over = Finished
phone-event-players = { $count ->
    [one] 1 player
   *[other] { $count } players
}
phone-event-place = Place { $place } of { $count }
phone-event-enter = Enter
phone-event-enter-now = Enter the tournament
phone-event-return = Open
phone-event-results = Results
phone-event-history = My tournaments
phone-event-seeking = Looking for the tournament…
phone-event-pairings = Pairings
phone-event-standings = Standings
phone-event-teams = Teams
phone-event-entrants = Entrants
phone-event-nobody = Nobody has entered yet.
phone-event-more = and { $count } more
phone-event-you = You
phone-event-byes = Bye: { $names }
phone-event-member = { $name } ({ $place })
phone-event-real = Real board
phone-event-replay = Replay
phone-event-plies = Move { $count }
phone-event-absent = Absent
phone-event-unready = Readying
phone-event-adrift = No word
phone-event-ended = Ended
phone-event-unadmitted = Not admitted
phone-event-single = No partner
phone-event-skipping = Skips a round
phone-event-paused = Play is paused
phone-event-mine = My entry
phone-event-team = Class or dormitory
phone-event-give-team = Add my class
phone-event-team-optional = Class or dormitory (optional)
phone-event-team-text = It counts for the team standings. Write it exactly as your classmates do.
phone-event-partner = with { $name }
phone-event-choose = Choose a partner
phone-event-choose-text = Otherwise people are paired as they entered. Those who have chosen are not listed.
phone-event-skip = Skip the next round
phone-event-unskip = Play after all
phone-event-withdraw = Withdraw
phone-event-withdraw-question = Withdraw from the tournament?
phone-event-withdraw-text = An unfinished game is forfeited, and your results stay. Only the organiser can let you back in.
phone-event-withdraw-early = You will not be paired. You can enter again while entries are open.
phone-event-rejoin = Enter again
phone-event-to-board = Back to my board
phone-event-call = Round { $round } has begun, and board { $board } is waiting for you.
phone-event-go = Go
phone-event-announces = From { $name }, the organiser
phone-event-announcements = Announcements
phone-event-noted = Got it

# At one of its boards.
phone-board-awaited = Not here yet
phone-board-unrated = It counts here, but is not rated
phone-board-paused = The clocks stand still until the organiser goes on.

reason-phone_tournaments = A phone can be in at most { $most } tournaments at once.
reason-phone_own_board = You can watch once your own game is over.
