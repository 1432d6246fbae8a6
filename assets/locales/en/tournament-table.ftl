concession-higher-bye = To avoid a rematch, the bye has not gone to the lowest scorer.
lot-absent = Not paired
lot-bye = Bye
lot-first-open = Moves first
lot-first-won = Won moving first
lot-first-drew = Drew moving first
lot-first-lost = Lost moving first
lot-second-open = Moves second
lot-second-won = Won moving second
lot-second-drew = Drew moving second
lot-second-lost = Lost moving second
lot-forfeit-won = Won by forfeit
lot-forfeit-lost = Lost by forfeit

sheet-place = Place
sheet-number = No.
sheet-name = Name
sheet-team = Team
sheet-points = Points
sheet-note = Note
sheet-withdrawn = Withdrawn
sheet-round = Round { $round }
sheet-cell = { $lot } (No. { $number })
sheet-rounds =
    { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
sheet-organiser = Organised by { $name }
sheet-entrants = Entrants
sheet-final = Final standings
sheet-after = Standings after round { $round }
sheet-during = Standings during round { $round }
sheet-crosstable = Crosstable
sheet-key = Each round has the opponent's number above the points: f moving first, s moving second, × a forfeit. A win is 2 points and a draw 1.
sheet-mark-first = f
sheet-mark-second = s
sheet-mark-forfeit = ×
sheet-teams = Teams
sheet-members = Members who count, and their places
sheet-sum = Sum
sheet-teams-key = Each team's best places are added, up to { $count } of them, and the lowest sum wins. Teams with fewer members come after.
sheet-pairings = Round { $round }
sheet-board = Board
sheet-first = Moves first
sheet-second = Moves second
sheet-result = Result
sheet-has-points =
    { $points ->
        [one] 1 pt
       *[other] { $points } pts
    }
sheet-draw-wins = Second mover wins

reason-tournament_pgn = The game of round { $round }, board { $board } cannot be exported: { $because }
reason-tournament_side = Time goes to the first mover, to the second, or to both.
reason-names_line = Line { $line }: { $because }
reason-names_none = No name was found. Write one person on each line.
reason-names_too_long = The list is over { $most } KB. Copy only the columns of names, classes and ratings.
reason-names_quote = A quotation mark is never closed.
reason-names_header = The header needs exactly one column called "name".
reason-names_above_header = This stands above the header. Remove it, or move it below.
reason-names_title = Is this a title or a name? Remove a title. Write a name like the lines below, or put a header on top.
reason-names_more_cells = This has more columns than the header.
reason-names_fewer_cells = This has fewer columns than the header. Part them with commas, the empty ones too.
reason-names_no_name = The name is missing.
reason-names_several = This looks like several people. Write one on each line, or if a class follows the name, put the header "name,class" on top.
reason-names_garbled = Some characters are garbled. Copy the list again.
reason-names_long_team = A class or a dormitory has at most { $most } characters.
reason-names_rating = "{ $text }" is not a rating. Write a number from 0 to 4000, or leave it empty.
reason-names_unsure = It is unclear which is the name, the class and the rating. Write one person on each line, under a header such as "name,class,rating".
reason-names_twice = "{ $name }" is on line { $first } already. If they are two people, give them different classes or names.
