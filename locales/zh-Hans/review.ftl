review-title = 复盘
review-to-game = 返回对局

review-reading = 正在回看这一局…
review-working = 复盘中
review-method = 教练会把每一步和最佳走法比一比。
review-stopped = 复盘中断了

review-you = 你
review-unnamed-x = X方
review-unnamed-o = O方
review-accuracy = 准确率
review-chances = 胜率
review-chances-at =
    { $ply ->
        [0] 开始：X { $x }%，O { $o }%
       *[other] 第{ $ply }步：X { $x }%，O { $o }%
    }

review-decisive = 决定输赢的一步
review-turning-point = 转折点
review-first-slip = 从这里开始不妙
review-your-best = 你的精彩时刻
review-best = 精彩时刻
review-mistake = 吃亏的一步
review-earlier-mistake = 之前：吃亏的一步
review-stop = { $number }/{ $stops }
review-previous-moment = 上一个时刻
review-next-moment = 下一个时刻
review-legend-move =
    { $who ->
        [you] 你下的
        [them] 对手下的
       *[other] { $mark }下的
    }
review-legend-free-move =
    { $who ->
        [you] 你自由落子
        [them] 对手自由落子
       *[other] { $mark }自由落子
    }
review-legend-threat = 可能的后续
review-legend-bait =
    { $who ->
        [you] 你的三连格
        [them] 对手的三连格
       *[other] { $mark }的三连格
    }
review-legend-line =
    { $who ->
        [you] 你的线
        [them] 对手的线
       *[other] { $mark }的线
    }
review-next-time = 下次记得：{ $habit }
review-their-lesson = 从中学到：{ $habit }

review-end = 下了{ $plies }步后的局面
review-won =
    { $who ->
        [you] 你赢了
       *[other] { $name }赢了
    }
review-too-soon =
    { $who ->
        [you] 你放弃得太早了
       *[other] { $name }放弃得太早了
    }
review-too-soon-detail =
    { $who ->
        [you] 你当时还有大约{ $percent }%的胜率。下次要坚持下去！
       *[other] { $name }当时还有大约{ $percent }%的胜率，值得接着下。
    }
review-ending = 这一局的收获
review-habit-count = 有了这个习惯，这一局就能少下{ $count }步错棋。
review-steady = 没有失误
review-steady-yours = 教练没发现你有什么要改的地方。
review-steady-detail = 教练没发现双方有什么要改的地方。
review-short = 还没什么可讲的
review-short-detail = 步数太少，还看不出什么。
review-no-habit = 没有特别要练的习惯
review-no-habit-detail = 这些失误都不属于明显的类型。它们都在走法列表里标出来了。
review-lesson = 去学这一课
review-all-moves = 全部走法
review-count-blunder = { $count }次大失误
review-count-mistake = { $count }次失误
review-count-inaccuracy = { $count }次小失误
review-no-mistakes = 没有失误

review-start = 起始局面
review-how-to-step = 一步一步看，或者在曲线图上拖动。图上的圆点就是失误。
review-best-move = 最佳走法
review-no-blame = 没什么要改的
review-judgement =
    { $judgement ->
        [blunder] 大失误
        [mistake] 失误
       *[inaccuracy] 小失误
    }
review-swing = { $before } → { $after }
review-proven =
    { $proof ->
        [win] 必胜
        [loss] 必败
       *[draw] 平局
    }
review-sound-move =
    { $who ->
        [you] 你下在了{ $move }。{ review-prospects }
       *[other] { $name }下在了{ $move }。{ review-prospects }
    }
review-prospects =
    { $proof ->
        [win] 只要接下来不出错，就能赢。
        [loss] 如果双方都不出错，从这里下去就会输。
        [draw] 如果双方都不出错，就是平局。
       *[none] 这时的胜率大约是{ $percent }%。
    }
review-better = 这样下更好
review-show-better = 更好的走法
review-showing-consequence = 接下来可能这样下。点其中一步看看。
review-showing-better = 绿框里是更好的走法。
review-showing-better-of-any = 当时棋盘可以任选。绿色的那一步更好。

review-next = 继续
review-next-mistake = 下一个失误
review-story = 本局回顾
review-analyse-here = 分析这个局面

review-judging = 让我看看…
review-find-better = 找一步更好的棋
review-retry = 对局里下的是红色那一格。现在你会怎么下？
review-back = 返回

review-book-left = 前{ $known }步都在开局库里，{ $move }走出了新路。
review-book-all = 每一步都在开局库里。
