# Finding a game: quick match, challenges and tables that wait

## Quick match

usage-quick = Sit down with anyone who wants the same game, or wait for them
quick-seeking = Looking for someone to play { $game }…
quick-title = Quick match
quick-tip = Sit down with anyone who wants { $game }
quick-which = Pick a game, and you are seated with anyone who wants it too.
quick-choice = { $game } · { $count } waiting
quick-waits = Nobody yet, so this table is yours. Look round the hall; you will be called.
quick-moved = Another table was short of a player, so you have moved there.
quick-failed = No quick match

## A person's card, and invitations

person-challenge = Challenge
person-challenge-title = Challenge { $name }
person-invite = Invite to my table
person-join = Join their table
person-watch = Watch
person-challenged = You have challenged { $name }. The seat is kept for a minute.
invite-game-with-rules = { $game } ({ $rules })
reason-table_reserved = The host is waiting for an answer to a challenge. Try again in a minute.

## A table that waits out of sight

waiting-lacks = Your { $game } table needs { $count } more. You will be called
waiting-calls = { $names } sat down at your { $game } table
waiting-full = Your { $game } table is full
waiting-playing = The game has begun at your { $game } table
waiting-unlinked = Your { $game } table is reconnecting…
waiting-back = Go back
waiting-close = Stop waiting
waiting-ended = The table at which you waited has closed, or has freed your seat.
waiting-left = You have left the table at which you waited.

## A game that is put aside

aside-kept = The game is saved. Take it up whenever you like.
aside-text = Unfinished { $game }: { $players }
aside-drop-title = Give this game up?
aside-drop-text = It cannot be taken up again afterwards.

## An empty hall

hall-empty-of = No { $game } tables now
hall-empty-others = { $count ->
    [one] Another game has a table. Choose "All" to see it.
   *[other] Other games have { $count } tables. Choose "All" to see them.
}
hall-empty-quick = Find an opponent with "Quick match", or create a table.
hall-empty-code = Is a friend's table missing? Ask for its code, and enter it under "More".

## Help

help-quick-title = Quick match
help-quick = Click "Quick match" and pick a game, and you sit down with anyone who wants it too, under the usual rules. To play one person, click their name in the online list, and then "Challenge". While they play, "Watch" is there too.
help-waiting-title = While you wait
help-waiting = A table that is short of players stays open when you click "Hall". Look round, review a record or play the computer. When the table is full, the strip at the foot of the window turns red, and leads you back.
help-aside-title = Finish it another day
help-aside = Click "Hall" or close the window, and a board game with the computer is saved with its clock stopped. "Resume" in the hall takes it up again.
card-level = Level { $level }
