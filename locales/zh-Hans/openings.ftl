openings-title = 开局
openings-back-to-review = 返回复盘
openings-rules = 玩法
openings-failed = 开局库加载失败。
openings-from-the-start = 从第一步开始
openings-first-move = 第一步
openings-estimates = { $mark }的胜率，由引擎估算。
openings-beyond = 这个局面已经超出了开局库。
openings-analyse = 分析这个局面

openings-unknown = 不在开局库里
openings-on-server = 本站{ $games }局
openings-made =
    { $won ->
        [0] 你下过{ $games }次
       *[other] 你下过{ $games }次，赢{ $won }次
    }
openings-met =
    { $won ->
        [0] 你遇到{ $games }次
       *[other] 你遇到{ $games }次，赢{ $won }次
    }
