history-empty = 你下过的对局会放在这里，可以接着下，也可以回放。
history-failed = 对局加载失败。
history-older-failed = 更早的对局加载失败。
history-older = 显示更早的对局
history-resume = 继续
history-replay = 回放
history-playing =
    { $moves ->
        [0] 进行中
       *[other] 进行中，已下{ $moves }步
    }
history-waiting = 正在等对手
history-date = { DATETIME($date, dateStyle: "medium") }
history-terms-and-date = { $terms } · { $date }
