# An evening at one table, in the window
