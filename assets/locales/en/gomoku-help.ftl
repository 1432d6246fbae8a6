## Help: Gomoku

help-gomoku-five-title = Five in a row wins
help-gomoku-five =
    Black begins. Take turns to place one stone on any empty crossing. Stones never move.
    The first to have five in an unbroken row, across, down or diagonally, wins. A full board is a draw.
help-gomoku-four-title = Block a four at once
help-gomoku-four = A four needs only one more stone. Here White must play on the marked point, or lose.
help-gomoku-three-title = Block an open three too
help-gomoku-three = Three with room at both ends become a four that is open at both ends, and one stone cannot stop that. Here White should play on a marked point.
help-gomoku-fork-title = Win with two threats at once
help-gomoku-fork = On the marked point Black makes a four and an open three. White must block the four, and then the three wins.
help-gomoku-variants = The three variants
help-gomoku-double-three-title = Double three
help-gomoku-double-three =
    A black stone on the cross would make two open threes at once.
    A three with one gap in it is an open three too.
help-gomoku-double-four-title = Double four
help-gomoku-double-four = Here one stone would make two fours. They may even lie in the same line. A four with an open three is allowed.
help-gomoku-overline-title = Overline
help-gomoku-overline =
    Here one stone would make six in a row.
    A stone that makes exactly five always wins, whatever else it makes. White has no forbidden points, and wins with a four that Black could only block on one.
help-gomoku-basics = How to win
help-gomoku-threats = Threes and fours
help-gomoku-fouls = Forbidden points
help-gomoku-freestyle-title = Freestyle
help-gomoku-freestyle = The usual game: any empty point may be played, and five or more in a row win. Here Black has won with six.
help-gomoku-renju-title = Renju
help-gomoku-renju =
    Moving first is a great advantage, so renju forbids Black a double three, a double four and an overline. White is free.
    A forbidden point has a red cross. Trying it plays nothing, and loses nothing. The opening is free, and a rematch swaps the colours.
help-gomoku-standard-title = Exactly five
help-gomoku-standard = No point is forbidden, but only exactly five win, for both sides. Black's six count for nothing here, and the game goes on.
help-gomoku-false-three-title = A false three does not count
help-gomoku-false-three =
    A three is open only if one more stone can make it an open four. Here two white stones hem in the level row, so Black may play on the marked point.
    Nor does a three count if that further stone would itself be forbidden.
help-gomoku-clicks-title = Placing a stone
help-gomoku-clicks =
    A faint stone shows under the pointer, and a click puts it down. If you pressed on the wrong point, move away before you let go.
    On a phone the first tap only aims. Tap there again, or tap “Play here”.
help-gomoku-marks-title = Marks on the board
help-gomoku-marks =
    A red dot is the last move, a red cross is forbidden to Black, red rings join the winning row, and a purple ring is the computer's hint.
    When you look back through a game, each stone has its move's number. A move is its point's letter and number, and the middle is h8.
