puzzle-title = 谜题
puzzle-daily = 每日一题
puzzle-failed = 谜题加载失败。
puzzle-your-rating = 你的等级分
puzzle-rating-gain = +{ $points }
puzzle-rating-loss = −{ $points }
puzzle-difficulty = 难度{ $rating }

puzzle-goal =
    { $kind ->
        [draw] 守住平局
        [safe-move] 找出唯一安全的走法
        [strong-move] 找出妙招
       *[win] { $mark }用{ $moves }步获胜
    }
puzzle-task =
    { $kind ->
        [draw] 你是{ $mark }。只有一种走法能救下这一局，其他的都会输。
        [safe-move] 你是{ $mark }，{ $opponent }快要赢了。除了一种走法，其他的都会输。
        [strong-move] 你是{ $mark }。慢慢想：有一种走法比其他的好得多。
       *[win]
            { $moves ->
                [1] 你是{ $mark }。找出能赢下这一局的那一步。
               *[other] 你是{ $mark }。不管{ $opponent }怎么下，你都要用{ $moves }步获胜。
            }
    }
puzzle-keep-going = 对啦！继续
puzzle-reply =
    { $moves ->
        [1] { $opponent }下在了这里。下出制胜的一步吧。
       *[other] { $opponent }下在了这里。你要再用{ $moves }步获胜。
    }
puzzle-now-lost = 现在{ $opponent }有必胜的走法了。
puzzle-hint = 提示
puzzle-hint-board = 这一局可以在{ $place }棋盘结束。
puzzle-hint-cells = 答案就在标出的格子里。每一格会把{ $opponent }送到哪里？{ $opponent }在那里又能怎么下？
puzzle-show-solution = 看答案
puzzle-solved = 解开啦！
puzzle-solution = 答案
puzzle-solution-move =
    { $plies ->
        [1] 下在{ $board }棋盘的{ $cell }格。
       *[other] 从{ $board }棋盘开始，按数字的顺序下。
    }
puzzle-point =
    { $kind ->
        [draw] 这样就守住了平局。换成别的走法，{ $opponent }都有必胜的办法。
        [safe-move] 这样就安全了。换成别的走法，{ $opponent }三回合内就能赢。
        [strong-move] 别的走法都差得远。
       *[win] { $opponent }防不住了。
    }
puzzle-point-of-theme =
    { $theme ->
        [free-move] { $opponent }不得不给你一次自由落子，输赢就这样定了。
        [sacrifice] { $opponent }拿到了一个棋盘，你赢下了整局棋。
        [double-threat] 有两个棋盘都能让你获胜，{ $opponent }没法两个都守住。
        [no-safe-move] 到最后，{ $opponent }怎么下都会让你获胜。
        [quiet-move] 第一步没有拿下棋盘，却让{ $opponent }没法防守。
        [board-count] 不用连成线：你的棋盘比{ $opponent }多。
       *[finish] 这一步结束了对局。
    }
puzzle-next = 下一题
puzzle-definition = { $name }：{ $explanation }

puzzle-daily-link = 每日
puzzle-daily-link-done = 每日一题，今天已解开
puzzle-daily-open = 自己下一遍，今天就算完成。
puzzle-play-it = 自己下一遍
puzzle-daily-done =
    { $days ->
        [0] 那一天的谜题做完了。还有一道新题在等你。
        [1] 今天的谜题做完了。明天还有新题。
       *[other] 你已经连续{ $days }天解开谜题了。明天还有新题。
    }

puzzle-streak = 连对
puzzle-streak-best = 最高纪录：{ $best }
puzzle-streak-rules = 谜题会越来越难。错一次，连对就结束。
puzzle-streak-to-go = 再解开{ $more }题，就能打破你的纪录。
puzzle-streak-record = 你创造了新纪录，继续加油！
puzzle-streak-over = 连对结束了。
puzzle-streak-over-record = 连对到此结束，这是你的新纪录！
puzzle-streak-perfect = 每一题你都解开了，完美连对！
puzzle-streak-missed = 连对停在了这一题
puzzle-streak-missed-text = 看看该怎么解，或者重新开始。
puzzle-streak-give-up = 放弃
puzzle-streak-again = 重新开始

puzzle-theme = 主题
puzzle-theme-any = 全部主题
puzzle-theme-win = 必胜走法
puzzle-theme-draw = 守住平局
puzzle-theme-safe-move = 唯一安全走法
puzzle-theme-strong-move = 妙招
puzzle-theme-finish = 一步获胜
puzzle-idea-finish = 一步就能结束对局。
puzzle-theme-free-move = 自由落子
puzzle-idea-free-move = 先争取到自由落子，再用好它。
puzzle-theme-sacrifice = 先舍后得
puzzle-idea-sacrifice = 让对手拿一个棋盘。
puzzle-theme-double-threat = 双重威胁
puzzle-idea-double-threat = 想办法让两个棋盘都能带来胜利。
puzzle-theme-no-safe-move = 无安全走法
puzzle-idea-no-safe-move = 让对手不管怎么下，都把你送到能获胜的地方。
puzzle-theme-quiet-move = 不动声色
puzzle-idea-quiet-move = 第一步不拿棋盘。
puzzle-theme-board-count = 比棋盘数
puzzle-idea-board-count = 棋盘更多就够了，不用连成线。
