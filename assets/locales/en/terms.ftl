# Clocks, odds and the other terms of a table

rule-friendly = Rating
rule-friendly-off = Rated
rule-friendly-on = Friendly
rule-friendly-on-about = No game counts for a rating or for points. Good for teaching.
rule-winner-stays = The winner stays on
rule-winner-stays-off = Everyone stays
rule-winner-stays-on = Winner stays
rule-winner-stays-on-about = After each game the losing side gives way to those in the queue.
rule-behind = Allow sitting behind a player
rule-behind-off = No sitting behind
rule-behind-on = Sitting behind
rule-behind-on-about = A spectator or a fallen ally sees a player's pieces, if that player agrees.
rule-allies-chat = Allies may talk in private
rule-allies-chat-off = No allies' chat
rule-allies-chat-on = Allies' chat
rule-allies-chat-on-about = Allies can confer, unheard by opponents and spectators.
