analysis-title = 分析
analysis-empty-board = 从空棋盘开始
analysis-failed = 没能分析这个局面。
analysis-chances = 胜率：X { $x }%，O { $o }%

analysis-best-moves = 最佳走法
analysis-openings = 开局
analysis-engine = 显示引擎评估
analysis-no-moves = 无棋可下
analysis-all-proven = 已算清
analysis-depth = 深度{ $depth }
analysis-depth-so-far = 深度{ $depth }…
analysis-proven =
    { $proof ->
        [win] 胜
        [loss] 败
       *[draw] 平
    }
analysis-proven-in =
    { $proof ->
        [win] { $moves }步胜
        [loss] { $moves }步败
       *[draw] { $moves }步平
    }
# A loss is 败, since 负3 reads as minus three.
analysis-proven-in-short =
    { $proof ->
        [win] 胜{ $moves }
        [loss] 败{ $moves }
       *[draw] 平{ $moves }
    }
analysis-legend = 每一格显示的是落子一方的胜率。
analysis-legend-proven = “胜3”是3步赢，“败3”是3步输。

analysis-variations = 分支
analysis-main-line = 主线
analysis-all-lines = 全部分支
analysis-promote-variation = 提升这个分支
analysis-delete-variation = 删除这个分支
analysis-delete-question = 删除{ $move }？
analysis-delete-detail =
    { $others ->
        [0] 这一步的批注也会删除。
       *[other] 后面的{ $others }步，连同这几步的批注也会删除。
    }
analysis-delete = 删除

analysis-annotate = 批注或画箭头
analysis-stop-annotating = 结束批注
analysis-comment = 批注
analysis-comment-on = 给{ $move }写批注
analysis-comment-on-start = 给起始局面写批注
analysis-draw = 箭头
analysis-draw-start = 拖动，或点一下箭头的起点
analysis-draw-end = 点终点，或再点同一格画圈
analysis-erase-arrows = 全部擦掉
analysis-too-many-arrows = 一个局面最多只能有{ $most }个箭头。
analysis-delete-move = 删除这步
analysis-done = 完成
analysis-arrow = 从{ $from }指向{ $to }的箭头。
analysis-ring = 圈住{ $cell }的圆圈。

analysis-set-up = 摆棋
analysis-paste = 粘贴
analysis-share = 分享
analysis-shared-question = 你会怎么下？
analysis-position = 局面文本
analysis-play-from-here = 从这里开始下
analysis-play = 开始

editor-title = 摆一个局面
editor-how = 点格子：一下放X，两下放O，三下擦掉。
editor-ready = 这个局面可以分析了。
editor-failed = 没能检查这个局面。
editor-turn = 轮到
editor-forced = 下在
editor-board = { $place }棋盘
editor-any-board = 任意可下的棋盘
editor-clear = 清空棋盘
