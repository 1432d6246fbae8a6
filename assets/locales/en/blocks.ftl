## Block Battle

game-blocks = Block Battle
seat-blocks-0 = Seat 1
seat-blocks-1 = Seat 2
seat-blocks-2 = Seat 3
seat-blocks-3 = Seat 4
seat-blocks-4 = Seat 5
seat-blocks-5 = Seat 6
team-blocks-free = Solo
team-blocks-red = Red
team-blocks-blue = Blue
team-blocks-orange = Orange

ending-last_standing = last side standing
winner-survived = { $names } lasted to the end
winner-team = every other side fell
goal-blocks = Clear full rows and outlast the rest
ending-fell_together = the last sides fell together
ending-practice = practice is over
reason-blocks_too_few = A round needs at least two players.
reason-blocks_one_side = Everyone is on one team, and a round needs two sides.

blocks-title-apprentice = Apprentice
blocks-title-bricklayer = Bricklayer
blocks-title-builder = Builder
blocks-title-engineer = Engineer
blocks-text-rows = { $seat }: { $rows } rows
blocks-text-out = { $seat }: { $rows }, out

## A field that has lost touch with the host

blocks-frozen = No word from the host
blocks-frozen-why = Your keys do nothing for now. The pieces will fall by themselves until the link is back.
blocks-held = The round is waiting
blocks-held-why = It goes on from here when your network is back.
blocks-thawed = Out of touch for { $seconds } s
missed-pieces = { $count ->
    [one] 1 piece fell by itself
   *[other] { $count } pieces fell by themselves
}
missed-placements = { $count ->
    [one] Your last placement was lost
   *[other] Your last { $count } placements were lost
}
missed-rows = You were sent rows
missed-out = You were knocked out
notice-frozen = No word from the host: your field has stopped
notice-thawed = The host ran your field for { $seconds } s
notice-thawed-and = { $before }. { $detail }

## The modern style

rule-blocks-style = Style
rule-blocks-style-classic = Classic
rule-blocks-style-classic-about = 12 columns and nine shapes. Cleared rows earn items.
rule-blocks-style-modern = Modern
rule-blocks-style-modern-about = 10 columns, hold and five previews. Spins and combos attack and cancel.
rule-blocks-goal = Goal
rule-blocks-goal-none = Free play
rule-blocks-goal-none-about = No clock. Play for as long as you like.
rule-blocks-goal-rows = 40 rows
rule-blocks-goal-rows-about = Clear 40 rows as fast as you can.
rule-blocks-goal-score = Two minutes
rule-blocks-goal-score-about = Score all you can in two minutes.
rule-blocks-goal-dig = Digging
rule-blocks-goal-dig-about = Dig through 10 rows as fast as you can.
ending-goal_reached = goal reached
ending-given_up = given up
reason-no_handicap = This table has no handicaps. They are for two or more in the modern style, outside tournaments.
reason-bad_handicap = A handicap is a number from 0 to { $most }.
stance-even = None
feat-best = Personal best { $figure }
feat-new-best = A new personal best!
blocks-text-rates = { $pieces } pieces a second, { $attack } attack a minute
