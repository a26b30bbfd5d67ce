terms-rules-name =
    { $rules ->
       *[standard] 终极版
        [most-boards] 计数版
        [open-boards] 开放版
        [classic] 经典版
    }
terms-rules-summary =
    { $rules ->
       *[standard] 拿下三个小棋盘，连成一线就赢。
        [most-boards] 没人连成线时，棋盘多的赢。
        [open-boards] 拿下的棋盘还能下，下满为止。
        [classic] 一个棋盘，三子连成一线。
    }
terms-rated = 计分
terms-days = 每步{ $days }天

terms-level-name =
    { $level ->
        [1] 小鸭
        [2] 小兔
        [3] 松鼠
        [4] 水獭
        [5] 狐狸
        [6] 猫头鹰
        [7] 灰狼
        [8] 老虎
        [9] 神龙
       *[10] 斯芬克斯
    }
terms-level-number = 第{ $level }级
terms-level-title = 第{ $level }级{ terms-level-name }
terms-level-habit =
    { $level ->
        [1] 差不多是随便下的
        [2] 看也不看就往里蹦
        [3] 不该拿的棋盘也要抢
        [4] 有时会掉进两步陷阱
        [5] 能看穿两步陷阱
        [6] 能发现三步之后的胜利
        [7] 能嗅出三步陷阱
        [8] 很少让胜利溜走
        [9] 几乎从不上钩
       *[10] 残局下得完美无缺
    }
