## Xiangqi's twelve grades

# Logs and records tell a grade by this nickname, so its wording must stay.
bot-name-grade = Bot grade { $grade }
bot-with-grade = { $name } (Gr { $grade })
card-grade = Grade { $grade }
grade-label = { $grade } { $name }
grade-strength = Grade { $grade }
grade-other-games = Other games
grade-name-1 = Novice
grade-name-2 = Beginner
grade-name-3 = Learner
grade-name-4 = Improver
grade-name-5 = Casual
grade-name-6 = Regular
grade-name-7 = Steady
grade-name-8 = Veteran
grade-name-9 = Strong
grade-name-10 = Expert
grade-name-11 = Fierce
grade-name-12 = Full
grade-about-1 = Has just learnt the moves, and often misses what you are about to take, or a mate.
grade-about-2 = Brings its pieces out, and often forgets about a horse or a cannon.
grade-about-3 = Sees most plain threats, and often misses a cannon’s or a backward one.
grade-about-4 = Makes threats of its own, and walks into forks.
grade-about-5 = Thinks some moves through, and plays others at a glance.
grade-about-6 = Knows the common openings, and makes a few hasty moves in each game.
grade-about-7 = Seldom drops a piece. It takes a combination to get ahead.
grade-about-8 = Punishes loose play, and now and then overlooks something.
grade-about-9 = Opens soundly and looks well ahead. Chances are few.
grade-about-10 = Looks far ahead, and slips once or twice in a game.
grade-about-11 = One step short of full strength.
grade-about-12 = Plays as well as it can.

## The next grade

grade-beaten = You beat grade { $grade }
grade-lost = { $count } losses in a row to grade { $grade }
grade-helped = Win without hints or undos to move up
grade-advice = { $why }. Try grade { $grade }.
grade-suggested = { $game }: try grade { $grade }
grade-try = Try grade { $grade }
