# The list of records, and the hero board
