# Clocks, odds and the other terms of a table
