you-failed = 你的进度加载失败。
you-with-account = 你的进度会跟着账号走。
you-without-account = 你的进度保存在这个浏览器里。
you-sign-in = 存入账号

you-opponents = 对手
you-opponents-summary = 已战胜{ $beaten }/10位 · { $stars }/{ $most }颗星
you-to-opponents = 选一位

you-habits = 失误
you-habits-summary = 教练在你的对局里发现的问题
you-exercises =
    { $learned ->
        [0] { $open }个正在练
       *[other] { $open }个正在练 · { $learned }个完全掌握
    }
you-to-mistakes = 去重练
you-habits-too-few = 复盘满{ $needed }局后，这里就会显示你的哪些失误越来越少了。
you-habits-so-far = { $count }/{ $needed }
you-habits-none = 在你最近的对局里，教练没发现哪一类明显的失误。
you-habits-key = 你最近复盘的{ $half }局，和再之前的{ $half }局相比。
you-habit-rarer = 越来越少了
you-habit-earlier = 之前{ $count }次
you-habit-lately = 最近{ $count }次
you-habit =
    { $habit ->
        [sending] 把对手送错地方
        [free_moves] 让对手自由落子
        [defence] 没看到威胁
        [chances] 错过自己的机会
        [lines] 忘了大棋盘上的线
        [safe_moves] 没留安全的走法
        [traps] 错过设陷阱的机会
        [sacrifices] 下得太保守
       *[other] 其他失误
    }

you-puzzles = 谜题
you-puzzles-summary = 你做完每道谜题后的等级分
you-to-puzzles = 解一题
you-daily-streak = 连续{ $days }天
you-best-run = 最高纪录：连对{ $run }题
you-no-puzzles = 做过几道谜题后，这里会画出你的等级分曲线。
you-puzzles-earlier = 你的等级分是{ $rating }。
you-online = 在线对局
you-online-summary = 每次下完计分局后，你的等级分
you-to-profile = 你的主页
you-online-away = 连上服务器后，这里会显示你的在线等级分。

you-games = 对局
you-games-summary = 你最近下过的棋
you-to-games = 全部对局
you-record = 最近：{ $won }胜{ $drawn }平{ $lost }负
