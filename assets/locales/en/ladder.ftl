# The ladder
usage-ladder = Exchange results with the hall, and then show the ladder
usage-ladder-wait = For how many seconds to exchange
usage-profile-ladder = Whether to be on the ladder. If not, your results are not passed on
ladder-title = Ladder
ladder-and-heroes = Heroes and ladder
ladder-scope = The same for the whole hall, from results that both sides confirmed
ladder-rating = Ladder { $rating }
ladder-rules = A place needs rated games against { $people } people. Only a pair's first { $games } games of a day count.
ladder-own-place = You are No. { $place }
ladder-needs = { $more ->
    [1] Play one more opponent to get a place
   *[other] Play { $more } more opponents to get a place
}
ladder-off = You are off the ladder, and your results are not passed on
ladder-on = You are on the ladder
ladder-off-advice = To join, turn on "Be on the ladder" in the settings.
ladder-empty-advice = Results come in by themselves from the other computers in the hall.
ladder-no-plot = The plot begins once somebody has a place.
ladder-reading = Reading the ladder…
ladder-lacks = { $game } has no ladder. "lanting heroes" shows its points.
ladder-setting = Be on the ladder (shares name and results)
ladder-reported = "Ladder" marks a rating from confirmed results. The others are as this person reports them.
