usage-tournament = Organise a tournament, or enter one
usage-tournament-host = Organise a tournament, whose boards this computer referees
usage-tournament-join = Enter a tournament, and be seated at each round
usage-tournament-resume = Go on with the tournament that you organise, or return to one that you entered
usage-tournament-list = List the tournaments that you organised or entered, with your places
usage-tournament-title = The tournament's name
usage-tournament-target = The tournament's id, code or address
usage-tournament-watch = Follow it without entering
usage-system = Swiss, round robin or knockout
usage-rounds = How many rounds; by default the turnout decides at the start
usage-twice = In a round robin, each two meet twice
usage-tie-breaks = What tells equal points apart, in order, with commas between
usage-bye-points = The points for a bye in a Swiss event: 0, 1, or by default 2
usage-team-size = How many of a team's members count; 3 by default
usage-vetted = Newcomers wait until you admit them
usage-play = Enter it yourself too
usage-class = Your class or dormitory, for the team standings
terminal-tournament = { $title } ({ $game }, { $system }). Its code is { $code }, at { $address }. Type help for the commands.
terminal-tournament-row = Tournament: { $system }, { $players } entered
terminal-tournament-rounds = Rounds in all: { $rounds }.
terminal-tournament-lost = The organiser's computer is out of reach. Trying again.
terminal-tournament-back = The organiser's computer is back.
terminal-tournament-exported = Exported to { $file }.
terminal-tournament-unfinished = unfinished
terminal-tournament-finished = finished
terminal-tournament-place = place { $place }
terminal-no-tournaments = No tournament has been organised or entered yet.
terminal-announcement = Announcement: { $text }
terminal-entrants = Entered ({ $count }): { $names }
terminal-pairs = Pairs ({ $count }): { $names }
terminal-entrants-waiting = Waiting to be admitted ({ $count }): { $names }
terminal-entrants-withdrawn = Withdrawn ({ $count }): { $names }
terminal-round = Round { $round } of { $rounds }
terminal-board = Board { $board }  { $first } v { $second }  { $note }
terminal-bye = Bye: { $name }
terminal-real-board = (on a real board)
terminal-faster-replay = (a draw: replayed faster, with the sides swapped)
terminal-sudden-death = (deciding game: a draw wins for the second mover)
terminal-standing = { $name }  points { $points }, opponents' { $opponents }, wins { $wins }
reason-tournament_name_taken = { $name } is in the tournament already.
reason-tournament_no_name = Nobody in the tournament is called "{ $name }".
reason-tournament_no_board = { $name } has no board in this round.
reason-tournament_own_game = You have a game of your own to finish first.
reason-tournament_not_at_table = "{ $text }" is no command of a tournament, and you are at no board now. Type help for the commands.
reason-tournament_format = The format of { $path } is unknown. End its name in .csv, .html or .pgn.
reason-no_tournament_to_resume = There is no tournament to go on with.
tournament-commands = One command a line:
      standings                    The table so far
      watch BOARD                  Watch a board
      withdraw | enter             Withdraw; enter
      skip | unskip                Leave the next round out; take that back
      class TEXT                   Your class or dormitory
      partner NAME                 Choose your partner in Junqi
      export FILE                  Write .csv, .html or .pgn
      ready, move, resign …        At a board, as at any table
      quit                         End the program; resume comes back
    The organiser also has:
      add NAME | import FILE       Enter someone on a real board; enter a list
      admit NAME | withdraw NAME   Let someone in; put someone out
      class NAME, TEXT             Someone's class
      partner NAME, NAME           Make a pair
      start                        Pair and start the next round
      result BOARD 1-0|0-1|draw    Set or correct a result; also 0-0 and replay
      forfeit NAME                 Forfeit a no-show
      swap NAME, NAME              Two change places in this round
      pair NAME, NAME              A board for two who have none
      announce TEXT                Tell every table
      pause | unpause              Stop all clocks; go on
      time SECONDS [BOARD|NAME]    Add time
      rounds N | finish            Change the rounds; end now
