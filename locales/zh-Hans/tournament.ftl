tournament-failed = 比赛加载失败。
tournament-cut = 正在重新连接。你的参赛资格和积分都不会丢。
tournament-to-club = 俱乐部
tournament-next = 俱乐部的下一场比赛
tournament-format =
    { $system ->
        [arena] 竞技场，{ $minutes }分钟
       *[swiss] 瑞士制，{ $rounds }轮
    }
tournament-round = 第{ $round }轮，共{ $rounds }轮
tournament-paused = 已暂停
tournament-in-play =
    { $games ->
        [0] 没有进行中的对局
       *[other] { $games }局进行中
    }
tournament-invite = 邀请选手
tournament-how = 比赛规则
tournament-how-detail =
    { $system ->
        [arena] 获胜得2分，平局得1分；连胜两局后，这两种得分都翻倍。第20步之前商定的平局不得分。时间到了还没结束的对局可以下完，但不算成绩。
       *[swiss] 获胜得1分，平局得½分，轮空（这一轮没有对手）得1分。你会遇到和你积分相同的选手，同一位对手不会遇到两次。积分相同时，谁战胜的对手积分更高，谁就排在前面。
    }第一步要在30秒内下出，不然这一局就算输。

tournament-standings =
    { $status ->
        [waiting] 选手
       *[playing] 排名
        [over] 成绩
    }
tournament-players =
    { $players ->
        [0] 还没有人加入
       *[other] { $players }名选手
    }
tournament-tiebreak = 小分{ $tiebreak }
tournament-date = { DATETIME($date, dateStyle: "long") }
tournament-and-others = 等人
tournament-points =
    { $score ->
       *[other] { $points }分
    }
tournament-record = { $wins }胜{ $draws }平{ $losses }负
tournament-state =
    { $state ->
       *[playing] 对局中
        [bye] 轮空
        [absent] 缺席
        [left] 休息中
    }
tournament-streak = 连胜中：得分翻倍

tournament-own-rank = 第{ $rank }名，共{ $players }人
tournament-game-may-not-count = 这一局要在竞技场结束前下完，才算成绩。
tournament-game-too-late = 比赛已经结束了。你可以下完这一局，但不算成绩。

step-join-title = 快来参加吧
step-play-too = 我也参加
step-join = 加入
step-you-are = 你已加入，名字是{ $name }
step-before-start = 组织者很快就会开始比赛。留在这里，你的对局会自动打开。
step-paused = 组织者暂停了比赛。
step-looking = 正在寻找你的下一位对手…
step-bye = 这一轮你没有对手，直接得1分。
step-other-games = 这一轮还有{ $games }局没下完。
step-next-round = { $seconds }秒后开始下一轮。
step-leave = 退出
step-take-break = 休息一下
step-away =
    { $state ->
        [absent] 你错过了一局
       *[left] 你正在休息
    }
step-away-detail = 你的积分会保留。在你回来之前，不会给你安排对局。
step-return = 我回来了
step-you-play = 你的对手是{ $name }
step-you-begin = 你先下。
step-they-begin = 对手先下。
step-play = 开始
step-back-to-game = 回到你的对局
step-finished =
    { $rank ->
        [1] 你是冠军！
       *[other] 你在{ $players }人中获得第{ $rank }名
    }
step-record = 你的成绩是{ $wins }胜{ $draws }平{ $losses }负。
step-over = 这场比赛已经结束
step-too-late = 来不及加入了，不过你可以观战
step-removed = 组织者已把你移出

host-name = 名称
host-usual-name =
    { DATETIME($date, weekday: "long") }{ $system ->
        [arena] 竞技场
       *[swiss] 瑞士制比赛
    }
host-system = 赛制
host-system-name =
    { $system ->
        [arena] 竞技场
       *[swiss] 瑞士制
    }
host-system-detail =
    { $system ->
        [arena] 限定时间，能下几局就下几局。最适合课堂。
       *[swiss] 分轮进行，每轮大家同时下。最适合决出冠军。
    }
host-minutes = 分钟数
host-rounds = 轮数
host-clock = 每人分钟数+每步加秒
host-bots = 允许机器人参加
host-bots-detail = 程序可以用自己的令牌加入。
host-create = 创建
host-controls = 你是组织者
host-joined =
    { $players ->
        [0] 等大家都加入了再开始。迟到的人也还能加入。
       *[other] 已有{ $players }名选手加入。迟到的人也还能加入。
    }
host-start = 开始
host-pause = 暂停
host-go-on = 继续
host-next-round = 马上开始下一轮
host-extend =
    { $system ->
        [arena] 加{ $minutes }分钟
       *[swiss] 加一轮
    }
host-end = 立即结束
host-end-question = 现在就结束比赛？
host-end-detail = 现在的排名就是最终排名。进行中的对局可以下完，但不算成绩。
host-remove-detail = 这名选手进行中的对局会算作认输，名字会从排名中去掉，也不能再回来。其对手的积分不变。
host-wall = 显示大屏
host-results = 比赛成绩
host-spreadsheet = 电子表格

wall-subtitle =
    { $status ->
        [waiting] { $players }人已加入
       *[playing] { $players }人参赛
        [over] 最终成绩
    }
wall-full-screen = 全屏
wall-close = 退出大屏
wall-next-round = 距离下一轮还有{ $time }
wall-pairing = 正在等选手
