mover =
    { $you ->
        [mover] 你
       *[other] { $mover }
    }
opponent =
    { $you ->
        [opponent] 你
       *[other] { $opponent }
    }

the-board =
    { $board ->
        [1] 左上棋盘
        [2] 中上棋盘
        [3] 右上棋盘
        [4] 左中棋盘
        [5] 中央棋盘
        [6] 右中棋盘
        [7] 左下棋盘
        [8] 中下棋盘
       *[9] 右下棋盘
    }
this-move =
    { $which ->
        [that] 那一步
       *[this] 这一步
    }
sent-opponent-there =
    { $sending ->
        [kept] 把{ opponent }留在了那里
       *[sent] 把{ opponent }送到了那里
    }
within-turns =
    { $ahead ->
        [2] 在两回合内
        [3] 在三回合内
        [4] 在四回合内
        [5] 在五回合内
       *[6] 在六回合内
    }
# Always follows 连成.
the-line =
    { $line ->
        [123] 上面一行
        [456] 中间一行
        [789] 下面一行
        [147] 左边一列
        [258] 中间一列
        [369] 右边一列
       *[other] 一条斜线
    }
# The subject of 把…送到: the move, if the last sentence told what it does, or else the mover.
sender =
    { $subject ->
        [that] 这一步
       *[mover] { mover }
    }
