mistakes-title = 你自己的失误
mistakes-failed = 你的失误记录加载失败。
mistakes-count = { $number }/{ $count }
mistakes-to-today = 返回“今天”

mistakes-ask = 找一步更好的棋
mistakes-ask-detail = 在{ DATETIME($date, day: "numeric", month: "long") }的对局里，你下在了标出的格子。现在你会怎么下？
mistakes-shown = 应该这样下
mistakes-next = 继续
mistakes-finish = 完成
mistakes-back-in =
    { $days ->
        [1] 明天再练
       *[other] { $days }天后再练
    }
mistakes-learned = 完全掌握了

mistakes-none = 没有要重练的
mistakes-done = 练得不错
mistakes-how = 如果你在对局里错过了明显更好的一步，那个局面就会出现在这里，让你再试一次。
mistakes-next-in =
    { $days ->
        [1] 下一题明天再练。不用急，有空再来。
       *[other] 下一题{ $days }天后再练。不用急，有空再来。
    }
mistakes-more-waiting = 今天练得够多啦。后面还有，想练随时来。
mistakes-more = 再练几题
