## The page that leads to studying and training

learn-title = 学棋
learn-motto = 入门、做题、打谱、讲棋
learn-course = 从零学起
learn-course-about = 没下过也不要紧：边走边学，几分钟就会。
learn-course-of = { $game }入门
learn-puzzles-about = { $count } 道象棋杀法和得子题，按你的水平出题。
learn-solve = 开始做题
learn-due = { $count } 道错题待重做
learn-endings = 实用残局
learn-endings-about = 和电脑练必会的残局：该赢的赢下来，该和的守得住。
learn-mistakes = 重走败着
learn-mistakes-about = 从你最近的对局里找出败着，再给你一次机会。
learn-collections = 棋谱集
learn-collections-about = 把导入的古谱、排局当题做，由电脑来防守。
learn-new = 打谱
learn-new-about = 摆局面，走变着，写注释，看电脑的分析。
learn-other-game = 棋种
learn-library = 棋库
learn-library-about = 你的对局、打谱和导入的棋谱都在这里。
learn-lesson = 讲棋
learn-lesson-about = 你在棋盘上讲，同学在电脑、手机或投影上跟着看。
learn-collections-how = 选一个来做。每个棋谱集的进度都会记住。
learn-no-collections = 还没有棋谱集。在棋库里打开一个棋谱文件（PGN、XQF、CBL，或每行一个 FEN），它就会出现在这里。
learn-import = 去棋库导入
learn-left-out = 有 { $count } 份棋谱没有可解的局面，已略过。
learn-searching = 正在你最近的对局里找败着：第 { $game } 盘，共 { $all } 盘
learn-begin-now = 先做已找到的 { $count } 题
learn-no-mistakes = 没有找到败着
learn-no-mistakes-about = 下完一盘象棋、成三棋或五子棋再来看看。和电脑下的也算。
learn-study = 研究这个局面
learn-study-later = 做完或看过答案之后，就能在打谱板上研究。
learn-choose = 选题
learn-list = 目录
learn-not-now = 现在用不上
learn-next-tip = 也可以按回车或空格
learn-play = 和电脑下一盘

## The help

help-course-title = 从零学起
help-course = 点大厅顶栏的“学棋”，在“从零学起”里选象棋或成三棋。每一步都亲手走一走，几分钟就能学会走法。
help-puzzles-title = 习题
help-puzzles = 习题按你的解题分来出。只有第一次做、没用提示才计分。做错的题很快会再出现，过几天还会再考一次。
help-practice-title = 残局、败着和古谱
help-practice = “实用残局”让你和电脑练例胜、例和的残局。“重走败着”把你自己对局里的败着变成题。导入的棋谱集也能当题做，由电脑来防守。
