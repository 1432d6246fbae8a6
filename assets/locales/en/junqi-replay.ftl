## Junqi: a game as it is told

junqi-unknown = Unknown
junqi-fight = { $how ->
    [takes] { $one } takes { $other }
    [falls] { $one } falls to { $other }
    [flag] { $one } takes the flag
    [clears] { $one } clears a mine
    [mined] { $one } hits a mine
    [bombs] Bomb blows up { $other }
    [bombed] { $one } hits a bomb
    [traded] Falls with { $other }
   *[trades] { $one } falls with its foe
}
junqi-exit-claimed = Stayed away
junqi-milestone-marshal = Move { $n }: { $name } loses the marshal ({ $how })
junqi-milestone-out = Move { $n }: { $name } is out ({ $how })
junqi-replay-losses = { $count } lost

## Junqi: the two-sided board

rule-junqi-board = Board
rule-junqi-board-two-sided = Two-sided board
rule-junqi-board-two-sided-about = The armies face each other across the mountains, joined by three railways.
rule-junqi-board-cross = Four-sided board
rule-junqi-board-cross-about = The players sit opposite, and can use the two empty sides as well.
rule-junqi-sight-team-about = Allies see each other’s pieces. Two players have no ally, and see only their own.
junqi-mountains = Mountains
help-junqi-front-title = Two players: the two-sided board
help-junqi-front =
    Two players have a board of their own. The armies face each other across the mountains, and there is no centre.
    Only the left, middle and right railways cross the front, and no piece stops on the way. All other rules are the same.
