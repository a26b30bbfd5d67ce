# Each stands directly before 棋盘 or 格. phrases.ftl and refusals.ftl have the same words.
board-place =
    { $number ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
       *[5] 中央
        [6] 右中
        [7] 左下
        [8] 中下
        [9] 右下
    }

board-picture = 棋盘
board-keys = 棋盘。用方向键在格子间移动，按回车键落子。
board-small =
    { $owner ->
        [x] { $place }棋盘，X已拿下
        [o] { $place }棋盘，O已拿下
        [draw] { $place }棋盘，平局
       *[none] { $place }棋盘
    }
board-small-in-play = { board-small }，现在可下
board-cell =
    { $mark ->
        [x] { $move }，{ $place }，X
        [o] { $move }，{ $place }，O
       *[none] { $move }，{ $place }，空
    }
board-cell-labelled = { board-cell }，{ $label }

board-taken = 这一格有棋子了
board-closed = { $place }棋盘已经结束了
board-elsewhere = 不是这里，要下在{ $place }棋盘
board-game-over = 这一局已经结束了

moves-title = 走法
moves-none = 还没有落子
moves-first = 起始局面
moves-previous = 上一步
moves-next = 下一步
moves-last = 最新局面
