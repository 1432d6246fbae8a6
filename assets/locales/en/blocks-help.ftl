## Block Battle's chapter of the help

help-blocks-basics = Basics
help-blocks-aim-title = Be the last one standing
help-blocks-aim =
    Two to six play at once. Each has a field of 12 columns and 21 rows, and all get the same pieces in the same order. Move and turn each falling piece to pack it in.
    You are out when a new piece does not fit, or your heap passes the top. The last side standing wins. Pieces fall a little faster every 15 seconds.
help-blocks-clear-title = Clearing rows
help-blocks-clear =
    A full row vanishes, and what lay on it comes down.
    Any item in that row is yours.
help-blocks-attack-title = Attacks
help-blocks-attack =
    Clear three rows at once, and two rise under each enemy. Clear four, and three rise. One or two send nothing.
    The rows of one attack have their hole in the same column.
help-blocks-practice-title = Practice
help-blocks-practice = Click “Practise Block Battle”, under “More” in the hall, to play alone: you can pause, and no points are at stake. At a table, the host can fill seats with computer players of levels 1 to 5.

help-blocks-keys-title = Your keys
help-blocks-keys = Keys, key repeat and the landing shadow are in Settings, under “Block Battle controls”. The keypad's 1 to 6 also choose an item's target.
help-blocks-handling-title = Handling
help-blocks-handling =
    Hold left or right to keep moving; with both held, the newer wins. A piece that turns against a wall or the heap shifts a little to fit.
    A piece locks after half a second on the ground. A move or a turn restarts that time, up to 15 times. A drop locks at once.
    Enter opens the chat. A round goes on while you type or read the help; only practice pauses.

help-blocks-harming = Items that harm
help-blocks-helping = Items that help
help-blocks-gain-title = Getting and using items
help-blocks-gain =
    Clearing rows may turn cells of your field into items, the more often the fewer players are left. Clear an item's row, and it joins your strip, which holds 12.
    Items are used in the order they came. Press the key shown on a field, yours included, to use the first one there, or discard it. Square items harm an enemy; round ones help you or a teammate.
help-blocks-plus1 = One row rises from below, with two holes.
help-blocks-plus2 = Two rows rise from below, each with two holes.
help-blocks-plus3 = Three rows rise from below, each with two holes.
help-blocks-minus1 = The bottom row vanishes, with any items in it.
help-blocks-minus2 = The bottom two rows vanish, with any items in them.
help-blocks-minus3 = The bottom three rows vanish, with any items in them.
help-blocks-haste = Pieces fall three times as fast for 10 seconds. The pictures show how far one falls in the same time.
help-blocks-calm = Pieces fall half as fast for 10 seconds. The pictures show how far one falls in the same time. Of Haste and Calm, the newer replaces the older.
help-blocks-quake = Each row shifts one cell left or right, or stays. What leaves one side comes back at the other.
help-blocks-wipe = The items in the field turn into plain cells. Those in the strip are safe.
help-blocks-settle = Cells fall down their columns. Full rows vanish, but give no item and no attack.
help-blocks-swap = You and the target trade fields, whose items turn plain. Bottom rows go until at most 15 remain. Best when you are near the top.

help-blocks-pressure = Queue and overtime
help-blocks-queue-title = Attacks wait in a queue
help-blocks-queue =
    Rising rows, Quake, Wipe and Swap first wait beside your field, where you can see them coming. Other items act at once.
    They land in order when your piece locks, or after 2 seconds at most. No more than four rows rise at a time; the rest keep waiting.
help-blocks-overtime-title = Overtime
help-blocks-overtime =
    Overtime starts after three minutes, or 30 seconds after the first knockout if that is sooner.
    Rows then rise under everyone: one every 10 seconds, after a minute one every 5 seconds, and after two minutes one every second. In the modern style, where rows can be cancelled, they come at least twice as fast.

help-blocks-scoring = Teams and points
help-blocks-teams-title = Teams
help-blocks-teams =
    Before you ready, choose to play for yourself or to join the red, blue or orange team. A round needs at least two sides.
    Your attacks spare your teammates, but an item can go to anyone. If one of you is left at the end, the whole team wins. A smaller side has almost no chance.
help-blocks-points-title = Points
help-blocks-points =
    The last loser to fall pays 10 points, the one before 20, and so on. The winning side splits them, its fallen included.
    Leaving counts as falling. If the last sides fall together, nobody pays. Points stay with your profile and earn your title.
help-blocks-rank = Title
help-blocks-below = Below { $points }
help-blocks-from = From { $points }
