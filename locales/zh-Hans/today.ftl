today-title = 今天
today-new-game = 新对局
today-streak =
    { $days ->
        [0] 哪天开始坚持都不晚
        [1] 已坚持1天
       *[other] 连续{ $days }天
    }

today-verb-resume = 继续
today-verb-review = 复盘
today-verb-open = 打开
today-verb-read = 看看
today-verb-play = 下棋
today-verb-solve = 解题
today-verb-retry = 重练

today-games = 你的对局
today-resume = 回到你的对局
today-also = 也在进行中
today-last-game = 你的上一局
today-ended = 你不在的时候
today-your-move = 轮到你了
today-their-move = 轮到{ $name }了
today-waiting = 正在等对手
today-against = 对战{ $name }
today-between = { $first }和{ $second }
today-challenge = 向你挑战的是
today-tournament = 你的比赛
today-tournament-status =
    { $status ->
        [waiting] 即将开始
       *[playing] 进行中
    }
today-cut = 没有网络
today-cut-title = 在线对局在等你
today-cut-detail = 连上网络后就会显示
today-no-game = 开始第一局之前
today-rules = 怎么玩
today-rules-detail = 一分钟看懂规则

today-opponent-unknown = 下一位对手
today-opponent = 下一位对手，第{ $level }级
today-all-stars = 你集齐了所有星星
today-play-opponent = 对战{ $name }

today-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
today-puzzle = 每日一题
today-solved = 已解开

today-mistakes-label = 来自你自己的对局
today-mistakes = { $count }个失误可以重练
today-mistakes-detail =
    { $habit ->
        [sending] 主要练把对手送到哪里
        [free_moves] 主要练自由落子
        [defence] 主要练防守
        [chances] 主要练抓住机会
        [lines] 主要练大棋盘上的连线
        [safe_moves] 主要练安全的走法
        [traps] 主要是你没设成的陷阱
        [sacrifices] 主要是太保守的走法
       *[other] 找出更好的走法
    }
today-mistakes-done = 今天练完啦
today-mistakes-done-detail = 还想练的话，后面还有
