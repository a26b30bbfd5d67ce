moderation-title = 管理
moderation-failed = 举报加载失败。
moderation-reports = 举报
moderation-open =
    { $count ->
        [0] 没有待处理的举报。
       *[other] 最早的排在前面。每条举报都会保留到你关闭它为止。
    }
moderation-time = { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
moderation-now-named = 现名{ $name }
moderation-suspended = 已禁赛
moderation-act = 处理
moderation-act-on = 处理{ $name }
moderation-without-report = 不经举报直接处理
moderation-see-game = 查看对局
moderation-verb =
    { $act ->
        [suspend] 禁赛
        [reinstate] 解除禁赛
        [undo_ratings] 撤销计分
       *[close] 关闭举报
    }
moderation-question =
    { $act ->
        [suspend] 对{ $name }禁赛？
       *[undo_ratings] 撤销{ $name }的计分局？
    }
moderation-warning =
    { $act ->
        [suspend] 这名玩家的在线对局会按放弃处理，解除禁赛前也不能开始新的在线对局。
       *[undo_ratings] 这些对局给这名玩家和每位对手带来的等级分变化都会撤销。此操作无法恢复。
    }

moderation-log = 日志
moderation-log-detail = 管理员的操作记录，最新的排在前面。
moderation-former = 已注销玩家
moderation-entry =
    { $act ->
        [rename] 把{ $name }改名为{ $renamed }
        [suspend] 对{ $name }禁赛
        [reinstate] 解除了对{ $name }的禁赛
        [undo_ratings] 撤销了{ $name }的计分
       *[close] 关闭了对{ $name }的举报
    }
