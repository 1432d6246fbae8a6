## The page that leads to studying and training

learn-title = Learn
learn-motto = Learn the moves, solve, study and teach
learn-course = Start from nothing
learn-course-about = Never played? Learn the moves by making them, in a few minutes.
learn-course-of = Learn { $game }
learn-puzzles-about = { $count } Xiangqi mates and wins of material, chosen for your level.
learn-solve = Solve
learn-due = { $count } to try again
learn-endings = Endings
learn-endings-about = Win the standard wins against the computer, and hold the draws.
learn-mistakes = Retry my mistakes
learn-mistakes-about = A second chance at the blunders in your latest games.
learn-collections = Collections
learn-collections-about = Solve an imported book, with the answers hidden and the computer defending.
learn-new = Study board
learn-new-about = Set up a position, try variations, write comments and ask the engine.
learn-other-game = Game
learn-library = Library
learn-library-about = Your games, your studies and all that you have imported.
learn-lesson = Give a lesson
learn-lesson-about = Teach on your board, while others follow on computers, phones or a projector.
learn-collections-how = Choose one to solve. Your progress in each is kept.
learn-no-collections = There is none yet. Open a file in the library (PGN, XQF, CBL, or a FEN on each line), and it appears here.
learn-import = Import in the library
learn-left-out = Left out, with no position to solve: { $count }.
learn-searching = Looking for your blunders: game { $game } of { $all }
learn-begin-now = Begin with the { $count } found
learn-no-mistakes = No blunders found
learn-no-mistakes-about = Come back after a game of Xiangqi, Cheng San Qi or Gomoku. Games against the computer count too.
learn-study = Study this
learn-study-later = Finish it or see the answer, and it opens on the study board.
learn-choose = Choose
learn-list = Contents
learn-not-now = Not just now
learn-next-tip = Or press Enter or Space
learn-play = Play the computer

## The help

help-course-title = Never played?
help-course = Click “Learn” in the hall's top bar, and choose Xiangqi or Cheng San Qi under “Start from nothing”. You learn each move by making it, in a few minutes.
help-puzzles-title = Puzzles
help-puzzles = Puzzles are chosen near your puzzle rating. Only a first try without a hint is rated. One that you miss comes back soon, and again some days later.
help-practice-title = Endings, mistakes and old books
help-practice = “Endings” has the standard wins and draws, against the computer. “Retry my mistakes” makes puzzles of your own blunders. A collection that you import can be solved too, with the computer defending.
