## Cheng San Qi: names and rules

game-morris = 成三棋
seat-morris-0 = 树枝
seat-morris-1 = 石子
rule-morris-variant = 玩法
rule-morris-variant-usual = 每方 9 子
rule-morris-variant-chengsan = 成三棋
rule-morris-variant-dasan = 打三棋
rule-morris-variant-nine = 九子棋
rule-morris-variant-twelve = 十二子棋
rule-morris-variant-chengsan-about = 每方 9 子，有斜线。成三就吃一子，但吃不了已成三的子；下子时被吃的点压住。
rule-morris-variant-dasan-about = 每方 12 子，有斜线。已成三的子也能吃，双三吃两子；被吃的点压住，后手先走。
rule-morris-variant-nine-about = 每方 9 子，没有斜线，不压子。对方全都成三时也能吃；只剩三子可以飞。
rule-morris-variant-twelve-about = 每方 12 子，有斜线，不压子。对方全都成三时也能吃；只剩三子可以飞。
rule-morris-diagonals = 斜线
rule-morris-diagonals-default = 按玩法
rule-morris-diagonals-on = 有斜线
rule-morris-diagonals-off = 无斜线
rule-morris-all-in-mills = 对方的子全都成三时
rule-morris-all-in-mills-default = 按玩法
rule-morris-all-in-mills-pass = 全成三不吃
rule-morris-all-in-mills-take = 全成三照吃
rule-morris-clock = 用时
morris-capture-mark = 吃
morris-diagram-key = X 树枝（手中 { $twigs }）  O 石子（手中 { $pebbles }）  # 压住的点

## Cheng San Qi: endings

ending-two_pieces = 只剩两子
ending-blockade = 无路可走
ending-full_board = 棋盘下满，先手判负
ending-idle_slides = 连走一百步未吃子
loser-two_pieces = { $names } 只剩两子
loser-blockade = { $names } 被围住，无路可走
loser-full_board = 棋盘下满，先手 { $names } 判负
reason-morris_repeated = 这个局面已是第二次出现，再出现一次就是和棋。
reason-morris_draw_near = 再走 { $count } 步仍不吃子，就是和棋。

## Cheng San Qi: refused moves

reason-morris_move_syntax = “{ $text }”不是着法。下子写 d2，走子写 d2-d3，吃子在后面加 xa7。
reason-morris_no_point = 棋盘上没有 { $point } 这个点。
reason-morris_over = 已有一方不足三子，这局结束了。
reason-morris_must_place = 手中还有子，全部下完才能走子。
reason-morris_must_slide = 子已经下完了，请选一个自己的子来走。
reason-morris_no_piece = { $point } 上没有棋子。
reason-morris_not_your_piece = 这是对方的棋子。
reason-morris_no_step = 请走到别的位置。
reason-morris_occupied = { $point } 上已经有子了。
reason-morris_blocked = { $point } 被压住了，双方下完子才能再用。
reason-morris_not_adjacent = 每次只能沿着线走一步，走到相邻的空点。
reason-morris_no_mill = 这步没有成三，不能吃子。
reason-morris_must_take = 成三了，这步要吃 { $count } 个子：每个写成 x 加位置，如 xa7。
reason-morris_takes_too_many = 这步只能吃 { $count } 个子。
reason-morris_taken_twice = { $point } 不能吃两次。
reason-morris_own_piece = 不能吃自己的棋子。
reason-morris_in_mill = { $point } 已经成三，不能吃。请选没有成三的子。
reason-morris_all_in_mills = 对方的子全都成三，这次不能吃子。

## Cheng San Qi: refused positions

reason-morris_position_syntax = “{ $text }”不是局面。开局写作“.../.../.../....../.../.../... 0 9 9 0”：七行棋盘、轮到谁、双方手中子数、未吃子的步数。
reason-morris_position_letter = 局面中的“{ $text }”无法识别，可用的是 x、o、# 和英文句点。
reason-morris_position_too_many = 每方盘上和手中合计最多 { $most } 子。
reason-morris_position_too_few = 双方不可能都不足三子。
reason-morris_position_hands = 手中的子数与轮到谁下不符。
reason-morris_position_blocked = 压住的点太多：只有压子的玩法里，下子时每吃一子才压一个点。
reason-morris_position_slides = 子还没下完，未吃子的步数应为 0。

## Cheng San Qi: the window

morris-your-turn = 轮到你：{ $task }
morris-side-turn = 轮到{ $side }：{ $task }
morris-their-turn = 轮到 { $name }（{ $side }）{ $stage ->
    [place] 下子
    [fly] 飞子
   *[slide] 走子
}
morris-task = { $stage ->
    [place] 点一个空点下子
    [fly] 只剩三子，可以飞到任意空点
    [target] 点一个绿点，走过去
    [stuck] 这个子无路可走，换一个
   *[slide] 选一个子，沿线走一步
}
morris-take = 成三！点{ $seat ->
    [0] 一颗带圈的石子
   *[1] 一根带圈的树枝
}，把它吃掉
morris-take-two = 双三！点两个带圈的子，把它们吃掉
morris-take-second = 再点一个带圈的子
morris-over = 本局结束
goal-morris = 三子连线吃一子，吃到对方剩两子就赢
morris-call-off = 撤回这步
morris-call-off-tip = 也可以按 Esc 或鼠标右键
morris-nothing-taken = 成三了，但另一方的子全都成三，没有可吃的子
morris-slide = 子下完了，开始走子
morris-slide-again = 子下完了，后手先走，所以连走一步
morris-blocked = 被吃的点用石头压住，双方下完子前不能再下
morris-in-hand = 手中 { $count } 子
morris-on-board = 盘上 { $count } 子
morris-lost = 被吃 { $count } 子
reason-morris_choose_capture = 请先点一个带圈的子吃掉，或者撤回这步。
