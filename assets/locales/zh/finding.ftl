# Finding a game: quick match, challenges and tables that wait
