worksheet-title = 找出获胜的走法
worksheet-instructions = 标出第一步该下在哪里。你下在哪一格，对手就必须下在对应的棋盘。
worksheet-failed = 谜题加载失败。
worksheet-grades = 难度
worksheet-grade =
    { $grade ->
       *[easy] 简单
        [medium] 中等
        [hard] 困难
    }
worksheet-others = 换一批题
worksheet-name = 姓名：
worksheet-puzzle = { $number }. { $goal }
worksheet-plays-in = { $mark }要下在{ $place }棋盘。
worksheet-plays-anywhere = { $mark }可以任选一个可下的棋盘。
worksheet-answers = 答案
worksheet-answer =
    { $board }棋盘的{ $cell }格。{ $moves ->
        [1] { $others ->
            [0] 这样马上就赢。
            [1] 这样马上就赢，下在另一个标着1的格子也一样。
           *[other] 这样马上就赢，下在其他标着1的格子也一样。
        }
       *[other] 数字表示接下来的顺序。
    }
