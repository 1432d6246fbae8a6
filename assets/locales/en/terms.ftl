# Clocks, odds and the other terms of a table

rule-friendly = Rating
rule-friendly-off = Rated
rule-friendly-on = Friendly
rule-friendly-on-about = No game counts for a rating or for points. Good for teaching.
rule-winner-stays = The winner stays on
rule-winner-stays-off = Everyone stays
rule-winner-stays-on = Winner stays
rule-winner-stays-on-about = After each game the losing side gives way to those in the queue.
rule-behind = Allow sitting behind a player
rule-behind-off = No sitting behind
rule-behind-on = Sitting behind
rule-behind-on-about = A spectator or a fallen ally sees a player's pieces, if that player agrees.
rule-allies-chat = Allies may talk in private
rule-allies-chat-off = No allies' chat
rule-allies-chat-on = Allies' chat
rule-allies-chat-on-about = Allies can confer, unheard by opponents and spectators.

rule-xiangqi-odds = Odds
rule-xiangqi-odds-default = None
rule-xiangqi-odds-move = First-move odds
rule-xiangqi-odds-two-moves = Two-move odds
rule-xiangqi-odds-nine = Nine-piece odds
rule-xiangqi-odds-move-about = The receiver has red, and so the first move, in every game.
rule-xiangqi-odds-two-moves-about = The receiver opens with two moves, without capturing or crossing the river.
rule-xiangqi-odds-nine-about = The giver has red, without soldiers, advisers and elephants.
rule-xiangqi-start-horse-about = The giver has red, without the left horse.
rule-xiangqi-start-horses-about = The giver has red, without horses.
rule-xiangqi-start-chariot-about = The giver has red, without the left chariot.
rule-giver = Given by
rule-giver-host = Me
rule-giver-guest = My opponent
rule-time-odds = Time odds
rule-time-odds-off = None
rule-move-limit = Move limit
rule-countdown = Countdown

rules-total = { $total }{ $seconds ->
    [0] {" "}each
   *[other] {" "}+ { $seconds } s each
}
rules-move-limit = Moves within { $time }
rules-countdown = Then { $seconds } s a move
rules-time-odds = { $side } has only { $time }
rules-time-odds-about = The giver has { $less }, and the receiver { $more }.
rules-odds-unrated = A game with odds or from a set position is not rated.
rules-preset-usual = 10 min + 5 s
rules-preset-5 = 5 min
rules-preset-10 = 10 min
rules-preset-20 = 20 min
rules-preset-off = No clock
rules-step-total = Total
rules-step-total-none = None
rules-step-increment = Increment
rules-step-increment-none = None
rules-step-move-limit = Move limit
rules-step-move-limit-none = None
rules-step-countdown = Countdown
rules-step-countdown-none = None
rules-steps-about = No move may pass the limit. Once the total is spent, each move has the countdown.
rules-position = Set position
rules-more = More settings
rules-back = Basic settings
rules-also = More settings: { $terms }
rules-watchers-quiet = Keep spectators’ chat from the players during a game
rules-needs-update = Everyone needs the new Lanting
usage-friendly = A friendly table: no game is rated or gives points
reason-giver_seat = By giver the host has seat { $seat }, which --seat or --bot contradicts.

table-gives-odds = Gives odds
table-countdown = Countdown
table-move-limit = Move
viewer-tag-movelimit = Move limit in seconds
viewer-tag-redtimecontrol = Red’s clock
viewer-tag-blacktimecontrol = Black’s clock
viewer-tag-seat1timecontrol = The second player’s clock

reason-bad_clock = { $why ->
    [zero] The clock “{ $value }” leaves no time for any move. For no clock, write off.
    [minutes] In the clock “{ $value }”, the minutes must be from 0.01 to 600.
    [seconds] In the clock “{ $value }”, the increment must be whole seconds, from 0 to 600.
   *[form] “{ $value }” is not a clock. Write minutes+seconds, such as 10+5, or off.
}
reason-bad_seconds = { $key } is 0.1 to 3600 seconds, or off, and not “{ $value }”.
reason-bad_minutes = { $key } is 0.01 to 600 minutes, or off, and not “{ $value }”.
reason-time_odds_untimed = Time odds need a total time. Set clock, or time-odds=off.
reason-time_odds_not_less = The giver’s minutes (time-odds) must be fewer than the other side’s (clock).
reason-xiangqi_odds_twice = start and odds cannot both be set. Leave one empty, as in start=.
reason-xiangqi_head_start = Neither of the two opening moves may capture or cross the river.
reason-xiangqi_head_start_left = { $next ->
    [last] Make one more move
   *[first] Open with two moves
}, without capturing or crossing the river.

unrated-friendly = a friendly game
unrated-start = odds or a set position
unrated-short = one side never moved
unrated-sentence = This game is not rated: { $why }
undo-unrates = After an undo this game is not rated.
table-undo-title = Ask to undo?
table-undo-text = If your opponent agrees, this game will not be rated.
table-their-undo = { $name } asks to undo. The game would then not be rated.
terminal-total = { $time } in all
friendly-no-points = No points in a friendly round

help-terms = Clocks and odds
help-clocks-title = Total, move limit and countdown
help-clocks =
    The total is each side's time for the whole game, and the increment is added after each move. No move may take longer than the move limit, however much of the total is left.
    Once the total is spent, each move must be made within the countdown. Without one, spending the total loses. When creating a table, "Other" sets each of these.
help-odds-title = Odds of moves, pieces and time
help-odds =
    One who gives the first move has black in every game. With two moves, red opens with two, neither of which may capture or cross the river. One who gives pieces has red. Nine pieces are the soldiers, advisers and elephants. Time odds are under "More settings".
    "Given by" says who gives them. A rematch keeps the sides, so the same person gives them again.
help-rated-title = Rated and friendly
help-rated = No game counts at a friendly table. Nor does one with odds, from a set position or with an undo, or one that ends before each side has moved.
