## In the hall and on the profile

contest-enter = Enter
contest-card-players = { $count } entered
contest-card-round = Round { $round } of { $all }
contest-card-open = Open
contest-card-resume = Resume
contest-card-results = Results
contest-card-close = Close
contest-places = Tournaments
contest-places-note = Click one for its table and exports
contest-place-of = Place { $place } of { $count }
contest-failed = The tournament is not available
contest-connecting = Connecting
contest-connecting-advice = Looking for the organiser's computer...
contest-part-organiser = The tournament is not over
contest-part-organiser-text = This computer referees “{ $name }”, which stops if you go.
    Its entrants, pairings and results are saved. Click Resume in the hall to go on later.
contest-part-entrant = Step out of the tournament?
contest-part-entrant-text = You stay entered in “{ $name }”, but are not called to your board, and may forfeit a game that you miss.
    Open it from the hall or your profile to come back.
contest-part-yes = Leave

## What happens to oneself

contest-now-entered = You are in. Waiting for the first round
contest-now-entered-advice = You are taken to your seat at each round, so feel free to go back to the hall.
contest-now-waiting = Waiting for the organiser to admit you
contest-now-waiting-advice = Once admitted, you are paired in the next round.
contest-now-withdrawn = You have withdrawn
contest-now-withdrawn-advice = Your results stand, and you can still watch.
contest-now-single = You need a partner
contest-now-single-advice = The next to enter becomes your partner, or choose one under My entry.
contest-now-out = You are knocked out
contest-now-out-advice = You can still watch. Your place goes on your profile at the end.
contest-now-skipping = You skip the next round
contest-now-skipping-advice = It brings no points. You are paired again in the one after.
contest-now-unpaired = You have no game in round { $round }
contest-now-unpaired-advice = Watch a board until the next round is paired.
contest-now-bye = You have a bye in round { $round }
contest-now-bye-advice = Click any board to watch. You are taken to your seat at the next round.
contest-now-done = Round { $round }: { $lot }. Points: { $points }. Place: { $place }
contest-now-handing-in = Your game is over, and its result on its way
contest-now-handing-in-advice = Tell the organiser if it does not appear.
contest-now-board = Round { $round }: you play { $name } on board { $board }
contest-now-real = Round { $round }: go to real board { $board }, against { $name }
contest-now-side = You are { $side }
contest-now-replay = After a draw, a faster game with sides swapped
contest-now-report = Tell the organiser the result
contest-now-unreachable = The organiser's computer is out of reach
contest-now-unreachable-advice = This is how things last stood. You are back in as soon as it is.
contest-now-unfinished = Not finished
contest-now-unfinished-advice = This is how things stood when this computer last saw it.
contest-now-organising = You are the organiser
contest-now-organising-advice = This computer is the referee, so keep Lanting open.
contest-now-watching = You have not entered
contest-now-watching-advice = You can see the pairings, the standings and every board all the same.
contest-now-over = The tournament is over
contest-now-placed = The tournament is over. Your place: { $place } of { $count }
contest-now-winner = Won by { $names }
contest-seat = Take my seat
contest-projector-busy = Your game is running. A second Lanting can show the projector.
contest-to-board = My game

## The lists

contest-tab-pairings = Pairings
contest-tab-standings = Standings
contest-tab-entrants = Entrants { $count }
contest-tab-teams = Teams
contest-search = Find a name
contest-round = Round { $round }
contest-board = Board { $board }
contest-no-round = No round has begun
contest-no-round-advice = Every board is listed here once the organiser starts the first round.
contest-no-standings = Places appear here as the results come in.
contest-pairings-key = The left moves first · Points are those before the round
contest-unpaired = Not paired
contest-real-board = Real board
contest-adrift = Out of touch
contest-replay = Replay
contest-playing = Playing
contest-plies = Move { $count }
contest-gathering = Not begun
contest-no-result = No result yet
contest-absent = Not seated
contest-dropped = Out of reach
contest-podium = Place { $place } · { $points } pts
contest-nobody = Nobody has entered yet
contest-nobody-advice = Click Enter above to be the first.
contest-nobody-desk = Classmates enter with one click in their hall, or from a phone. For those on real boards, click Add names.
contest-nobody-found = There is nobody to choose
contest-choose-first = Choose someone first
contest-is-waiting = Waiting
contest-is-skipping = Skips a round
contest-is-withdrawn = Withdrawn
contest-is-listed = Real board
contest-is-online = Online
contest-is-offline = Offline
contest-partner = With { $name }
contest-no-partner = No partner yet
contest-rating = Rated { $rating }

## An entry

contest-own-entry = My entry
contest-entry-admit = Admit
contest-entry-team = Class or dormitory
contest-team-text = The place of { $name } counts for this team. Write it as the team-mates do, or leave it empty.
contest-entry-partner = Choose a partner
contest-entry-partner-text = Who plays with { $name }? Their former partners make a pair.
contest-entry-skip = Skip the next round
contest-entry-unskip = Play the next round
contest-entry-withdraw = Withdraw
contest-withdraw-own = You are not paired again, and forfeit an unfinished game. Once play has begun, only the organiser can let you back in.
contest-withdraw-other = { $name } is not paired again, and forfeits an unfinished game. Earlier results stand.

## Beside the lists

contest-stage-entries = Taking entries
contest-stage-over = Finished
contest-rounds = Rounds: { $count }
contest-rounds-expected = Rounds: { $count }
contest-progress = Results in: { $done } of { $all }
contest-code = Tournament code
contest-copy-tip = Copy the code. Anyone who does not see the tournament types it, or { $address }, under More, Join by code.
contest-copied = Copied the code { $code }
contest-qr = QR code for phones
contest-scan = Scan, pick a nickname, and enter or watch
contest-announcements = Announcements
contest-no-announcements = None yet
contest-announced = Organiser: { $text }
contest-menu-plan = Change the plan
contest-menu-finish = Finish early
contest-menu-csv = Export the crosstable (CSV)
contest-menu-html = Export a page to print
contest-menu-pgn = Export the games (PGN)
contest-menu-stop = Step out for now
contest-menu-close = Stop for today
contest-menu-return = Open it again

## The organiser

desk-start = Start the round
desk-start-round = Start round { $round }
desk-start-text = This pairs round { $round }, and takes the players to their seats.
desk-start-swiss = Entrants: { $count }. Rounds: { $rounds }. Latecomers can still enter, with no points.
desk-start-closes = Entrants: { $count }. Rounds: { $rounds }. Nobody can enter after this.
desk-start-waiting = Not admitted, and left out: { $names }
desk-start-single = Without a partner, and left out: { $names }
desk-start-offline = Offline, but paired all the same: { $names }
desk-start-skipping = Skipping this round: { $names }
desk-start-real = On real boards, whose results you enter: { $names }
desk-and-more = { $names } and others, { $count } in all
desk-boards-open = { $count } boards have no result yet.
desk-last-round = The last round is on
desk-knocking = Waiting to be admitted to your tournament: { $count }
desk-round-complete = Round { $round } has all its results, and the next can start
desk-ready-hint = Start when all are here. Players are taken to their seats.
desk-over-hint = The page to print and the games are under More.
desk-export = Export the crosstable
desk-no-game = No game is running
desk-announce = Announce
desk-announce-text = Every board, entrant and spectator sees it.
desk-pause = Pause all
desk-unpause = Go on
desk-time = Add time
desk-time-all = For both sides at every board. For one board or side, click Rule on that board.
desk-time-board = For board { $board }.
desk-time-both = Both sides
desk-finish = Finish now
desk-finish-text = Round { $round } becomes the last, and the present standings are final.
desk-names = Add names
desk-names-text = Copy the names in a spreadsheet, with or without columns for class and rating, and click Paste. Those listed play on real boards, unless they enter under the same nickname before their first round.
desk-names-paste = Paste
desk-names-hint = Or type one name here
desk-names-empty = What you paste is shown here first.
desk-names-rating = Rating
desk-names-known = Already in
desk-names-add = Add { $count }
desk-rule = Rule
desk-ruling-wins = { $name } wins
desk-ruling-draw = Draw
desk-ruling-forfeits = { $name } forfeits
desk-ruling-running = This game is still going on. Recording a result ends it at once.
desk-ruling-open = A no-show forfeits. A result can be corrected later.
desk-ruling-corrects = The standings follow a correction at once.
desk-ruling-past = The standings follow a correction at once. Later pairings stay as they are.
desk-ruling-yes = Record the result
desk-ruling-choose = Choose a new result first
desk-replay = Replay
desk-replay-text = The game and the result on board { $board } no longer count, and its players start afresh.
desk-sides = Swap sides
desk-sides-text = Board { $board } starts afresh with the sides swapped. Any moves so far are void.
desk-swap-out = Move { $name }
desk-swap = Change the pairing
desk-swap-text = With whom does { $name } change places? Their boards start afresh, and any moves so far are void.
desk-pair = Pair
desk-pair-text = Adds a board for { $name } and someone else who has no game in this round, such as a latecomer. It takes the place of a bye.

## The plan

plan-form-title = Hold a tournament
plan-form-instead = Hold a tournament instead
plan-form-open = Open entries
plan-form-basics = Tournament
plan-form-rules = Game rules
plan-form-more = More
plan-form-name = Title
plan-form-game = Game
plan-form-summary = { $rules } (see Game rules)
plan-form-pairs = In fixed pairs · { $rules } (see Game rules)
plan-form-system = System
plan-form-swiss = Equal scores meet. Nobody is out, and latecomers can join.
plan-form-round-robin = Everyone plays everyone. Best for up to 8.
plan-form-knockout = One loss and you are out. Draws are replayed faster.
plan-form-rounds = Rounds
plan-form-rounds-auto = By the turnout
plan-form-rounds-fixed = Fixed
plan-form-rounds-follow = As many as the field needs
plan-form-rounds-later = The turnout suggests a number at the start. You can change it later.
plan-form-rounds-open = You can change it after the start too.
plan-form-suggested = Entrants so far: { $count }. Rounds suggested: { $rounds }.
plan-form-play = I play too
plan-form-tie-breaks = Tie-breaks
plan-form-tie-breaks-how = Click one to take it out, and again to put it last. Those still equal share a place.
plan-form-bye = A bye gives
plan-form-team = Team size
plan-form-twice = Twice: each two meet again with the sides swapped
plan-form-vetted = I admit each entrant myself

## Help

help-tournaments = Tournaments
help-entering-title = Entering
help-entering = A tournament has a card at the top of the hall. Click Enter to play, or Watch to look on.
    At each round you are taken to your seat. Click Ready; the result is recorded by itself. Then Tournament leads to the standings and the other boards.
    Your class, your partner, skipping a round and withdrawing are under My entry. Your place goes on your profile at the end.
help-organising-title = Organising
help-organising = In the hall click More, then Hold a tournament, and choose the game and the system. Your computer referees every board, so only its firewall must let Lanting through.
    People enter from the hall or by the QR code. Paste those on real boards from a spreadsheet with Add names. Start round 1 when all are here, and each next one when its results are in.
help-ruling-title = Rulings
help-ruling = Rule, beside each board, records or corrects a result, forfeits a no-show, adds time, replays the game or changes the pairing. Pair gives a latecomer a game with the bye.
    If you play too, Tournament at the top left of your table leads here. Your clock goes on.
help-evenings-title = Several evenings, and exports
help-evenings = A tournament is always saved. After closing Lanting, or a crash, click Resume in the hall, and the entrants come back by themselves.
    More exports the crosstable for Excel, a page to print, and all the games.
