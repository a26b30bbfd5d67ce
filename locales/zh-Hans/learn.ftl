learn-title = 边玩边学
learn-intro = 棋盘上的小课堂，每课一两分钟，从第一步一直学到怎么赢。
learn-rules = 看看规则
learn-openings = 探索开局
learn-failed = 课程加载失败。
learn-progress = 共{ $lessons }课，已学完{ $done }课
learn-all-done = 你学完了所有课程
learn-start = 开始
learn-continue = 继续
learn-to-puzzles = 试试谜题
# A lesson's step is 关, since 步 is a move.
learn-lesson-new = 第{ $number }课 · 共{ $steps }关
learn-lesson-begun = 第{ $number }课 · 已过{ $done }/{ $steps }关
learn-lesson-done = 第{ $number }课 · 已完成

lesson-failed = 这一课加载失败。
lesson-all = 全部课程
lesson-done = 完成
lesson-step = 第{ $number }/{ $steps }关
lesson-solution = 下在标出的格子里
lesson-again = 再下一遍
lesson-next-step = 继续
lesson-complete = 这一课学完啦！
lesson-next = 下一课
lesson-finish = 完成
