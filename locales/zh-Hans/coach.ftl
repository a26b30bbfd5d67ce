coach-refused = 内容没法显示
coach-game-over = 对局已结束
coach-result =
    { $result ->
        [x] X赢了
        [o] O赢了
       *[draw] 这一局是平局
    }
coach-right = 下得好
coach-what-follows = 这样下会怎么样
coach-try-again = 再试试
coach-show-me = 看演示
coach-here = 这里
coach-hinted-move = 这一步是{ $move }。
coach-why = 原因
coach-less = 收起
coach-analyse = 分析
coach-back-to-analysis = 返回分析
coach-review = 复盘
coach-percent = { NUMBER($percent, maximumFractionDigits: 0) }%
coach-position-failed = 局面加载失败。
