# Queueing, swapping seats and the rest of an evening at one table
