## Xiangqi's twelve grades

# Logs and records tell a grade by this nickname, so its wording must stay.
bot-name-grade = 电脑{ $grade }档
bot-with-grade = { $name }·{ $grade }档
card-grade = { $grade } 档
grade-label = { $grade } 档 { $name }
grade-strength = 难度：{ $grade }
grade-other-games = 其他游戏
grade-name-1 = 启蒙
grade-name-2 = 初学
grade-name-3 = 入门
grade-name-4 = 进阶
grade-name-5 = 棋友
grade-name-6 = 熟手
grade-name-7 = 好手
grade-name-8 = 老手
grade-name-9 = 强手
grade-name-10 = 高手
grade-name-11 = 顶尖
grade-name-12 = 全力
grade-about-1 = 刚学会走子，你要吃子、要杀棋，它常常看不见。
grade-about-2 = 知道出子，但马和炮经常忘了照看。
grade-about-3 = 明摆着的威胁多半看得见，炮打隔子和回头吃还常看漏。
grade-about-4 = 会捉子、会将军，但很容易中捉双。
grade-about-5 = 有时算得不错，有时随手就走。
grade-about-6 = 懂常见的开局，每盘还会有几步随手棋。
grade-about-7 = 很少白丢子，要靠连着的几步才能占到便宜。
grade-about-8 = 你一松懈就会被抓住，它自己偶尔也看漏。
grade-about-9 = 开局扎实，算得较深，机会不多。
grade-about-10 = 算得很深，一盘难得错一两步。
grade-about-11 = 只比全力差一点。
grade-about-12 = 全力以赴，毫不留情。

## The next grade

grade-beaten = { $grade } 档已过关
grade-lost = 对 { $grade } 档已连输 { $count } 局
grade-helped = 不靠提示和悔棋赢一局，再试下一档
grade-advice = { $why }，建议试试 { $grade } 档。
grade-suggested = { $game }：试试 { $grade }
grade-try = 试试 { $grade }
