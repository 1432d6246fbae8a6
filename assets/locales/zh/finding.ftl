# Finding a game: quick match, challenges and tables that wait

## Quick match

usage-quick = 快速开始：和想玩同一个游戏的人坐到一桌，没有人就等一等
quick-seeking = 正在为你找{ $game }的对手…
quick-title = 快速开始
quick-tip = 和想玩{ $game }的同学坐到一桌
quick-which = 想玩什么？会为你找一位也想玩的同学。
quick-choice = { $game } · { $count } 人在等
quick-waits = 还没有对手，先替你开了一桌。可以回大厅逛逛，有人来会叫你。
quick-moved = 另一桌正缺人，已为你换过去。
quick-failed = 没能快速开始

## A person's card, and invitations

person-challenge = 约战
person-challenge-title = 约战{ $name }
person-invite = 请到我那桌
person-join = 去这桌
person-watch = 观战
person-challenged = 已向 { $name } 约战，座位会留一分钟。
invite-game-with-rules = { $game }（{ $rules }）
reason-table_reserved = 桌主正在等别人应战，请稍后再来。

## A table that waits out of sight

waiting-lacks = 你的{ $game }桌还差 { $count } 人，人齐了会叫你
waiting-calls = { $names } 已入座，{ $game }桌就等你了
waiting-full = 你的{ $game }桌人齐了
waiting-playing = 你的{ $game }桌已经开局
waiting-unlinked = 你的{ $game }桌正在重新连接…
waiting-back = 回到棋桌
waiting-close = 不等了
waiting-ended = 刚才那一桌已经散了，或者你的座位被让出了。
waiting-left = 已离开刚才等人的那一桌。

## A game that is put aside

aside-kept = 棋局已保存，随时可以回来接着下。
aside-text = 没下完的{ $game }：{ $players }
aside-drop-title = 放弃这局？
aside-drop-text = 放弃以后，这局就不能接着下了。

## An empty hall

hall-empty-of = 现在没有{ $game }的棋桌
hall-empty-others = 别的游戏还有 { $count } 桌，点“全部”可以看到。
hall-empty-quick = 点“快速开始”找个对手，或者自己创建一桌。
hall-empty-code = 同学已经开了桌却没出现？问一下桌号，在“更多”里输入。

## Help

help-quick-title = 快速开始
help-quick = 点“快速开始”，选好游戏，就能和也想玩的同学坐到一桌，用的是默认规则。想和某个人下，就点在线名单里的名字，再点“约战”；对方正在下棋时，可以点“观战”。
help-waiting-title = 等人的时候
help-waiting = 人没齐时点“大厅”，棋桌不会关。你可以逛大厅、看棋谱、和电脑下一盘。人齐了，窗口底部的提示会变红，点“回到棋桌”就行。
help-aside-title = 改天再下
help-aside = 和电脑下到一半，点“大厅”或者关掉窗口，棋局会保存，计时也停下。想接着下，就在大厅点“继续对局”。方块对战不能保存。
card-level = { $level } 级
