opponents-title = 对手
opponents-intro = 对手随你挑，每位都有三颗星等你拿。
opponents-star =
    { $star ->
       *[win] 获胜
        [unaided] 不用提示和悔棋
        [second] 后手获胜
    }
opponents-stars-failed = 你的星星加载失败。
opponents-play = 对战
opponents-play-against = 对战{ $name }
opponents-go-second = 我后下
opponents-go-second-against = 对战{ $name }，我后下
