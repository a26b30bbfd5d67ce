preview-site = Ninefold
preview-picture = { $rules }的棋盘。
preview-rules =
    { $rules ->
       *[standard] 终极井字棋
        [most-boards] 终极井字棋（计数版）
        [open-boards] 终极井字棋（开放版）
        [classic] 经典井字棋
    }

preview-invitation = { $name }邀请你下一局棋
preview-invitation-detail = 在浏览器里就能玩{ $rules }，不需要账号。
preview-game = { $x }对战{ $o }
preview-game-won = { $winner }战胜了{ $loser }
preview-game-drawn = { $x }和{ $o }打成平局
preview-game-detail =
    { $moves ->
        [0] 一局{ $rules }。
       *[other] 一局{ $rules }，已下{ $moves }步。
    }

preview-position = 你会怎么下？
preview-position-detail = 这局{ $rules }轮到{ $mark }下了。
preview-puzzle = 你能解开这道谜题吗？
preview-puzzle-detail = 在这局{ $rules }里，帮{ $mark }找到正确的一步。
