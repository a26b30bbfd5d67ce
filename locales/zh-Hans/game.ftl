game-title = { $first }对战{ $second }
game-title-your-move = ● 轮到你了
game-load-failed = 对局加载失败。

status-to-move =
    { $who ->
        [you] 轮到你了
       *[other] 轮到{ $name }了
    }
status-to-move-in =
    { $who ->
        [you] 轮到你了，下在{ $place }棋盘
       *[other] 轮到{ $name }：{ $place }棋盘
    }
status-to-move-anywhere =
    { $who ->
        [you] 轮到你了，可下的棋盘随你选
       *[other] 轮到{ $name }：可下的棋盘任选
    }
status-thinking = { $name }正在思考
status-sending = 正在发送这一步…
status-past =
    { $ply ->
        [0] 第一步之前
       *[other] 第{ $ply }步，共{ $plies }步
    }
status-timer = 对局用时
status-spoken = { $sentence }。

status-opening =
    { $who ->
        [you] 你用{ $mark }，先下
       *[other] { $name }用{ $mark }，先下
    }
status-played =
    { $who ->
        [you] 你下在了{ $move }
       *[other] { $name }下在了{ $move }
    }
status-won-board =
    { $who ->
        [you] 你用{ $move }拿下了{ $place }棋盘
       *[other] { $name }用{ $move }拿下了{ $place }棋盘
    }
status-filled-board =
    { $who ->
        [you] 你用{ $move }填满了{ $place }棋盘
       *[other] { $name }用{ $move }填满了{ $place }棋盘
    }
status-sends =
    { $who ->
        [you] { $move }把你送到{ $place }棋盘
       *[other] { $move }把{ $name }送到{ $place }棋盘
    }
status-frees =
    { $who ->
        [you] { $move }给你一次自由落子
       *[other] { $move }给{ $name }一次自由落子
    }
status-ends = { $move }会结束这一局

status-not-your-turn = 还没轮到你
status-seat-moved = 你的座位已转到另一台设备。
status-watching = 你正在观战
status-move-pending = 上一步还在发送中
status-hours-left =
    { $hours ->
        [1] 还剩不到1小时
       *[other] 还剩{ $hours }小时
    }
status-days-left = 还剩{ $days }天
status-first-move-due = 第一步还剩{ $seconds }秒

result-won =
    { $who ->
        [you] 你赢啦！
       *[other] { $name }赢啦！
    }
result-beat = 你战胜了{ $name }！
result-lost = { $name }赢了
result-draw = 平局
result-declined = 未被接受
result-aborted = 对局已作废

ending-line =
    { $rules ->
        [classic] 三子连成一线
       *[other] 三个棋盘连成一线
    }
ending-full =
    { $rules ->
        [classic] 棋盘下满了
       *[other] 所有棋盘都已结束，没人连成线
    }
ending-boards = 棋盘数{ $most }比{ $fewest }
ending-dead = 谁也连不成线了
ending-agreement = 双方同意
ending-aborted = 这一局不算输赢
ending-forfeit =
    { $who ->
        [you] 你认输了
       *[other] { $name }认输了
    }
ending-time =
    { $who ->
        [you] 你的时间用完了
       *[other] { $name }的时间用完了
    }
ending-missed =
    { $who ->
        [you] 你没赶上第一步
       *[other] { $name }没有来
    }
ending-left =
    { $who ->
        [you] 你离开了对局
       *[other] { $name }离开了对局
    }

seat-list = 玩家
seat-open = 空位
seat-you = 你
seat-player = 玩家{ $number }
seat-bot = 机器人
seat-guest = 游客
seat-former = 已注销玩家
seat-provisional = { $rating }?
seat-boards = { $count }个棋盘
seat-wins =
    { $count ->
       *[other] { $figure }胜
    }
seat-connected = 在线
seat-away = 离线
seat-clock =
    { $who ->
        [you] 你的剩余时间
       *[other] { $name }的剩余时间
    }

toss-question = 谁先下？
toss-dealt =
    { $who ->
        [you] 你用{ $mark }
       *[other] { $name }用{ $mark }
    }
toss-first =
    { $who ->
        [you] 你先下
       *[other] { $name }先下
    }
toss-skip = 点一下开始

action-hint = 提示
action-show-move = 看走法
action-review = 复盘
action-take-back = 悔棋
action-draw = 求和
action-abort = 作废
action-forfeit = 认输
action-forfeit-question = 这一局要认输吗？
action-forfeit-detail = 对局会结束，算{ $winner }获胜。
action-forfeit-who = 谁要认输？
action-forfeit-who-detail = 对局会结束，算另一方获胜。
action-new-game = 开始新对局
action-new-game-short = 新对局
action-new-game-question = 开始新对局？
action-new-game-detail = 这一局还没下完。它会作废，不算输赢。
action-home = 首页
action-download = 下载棋谱

sheet-title = 结果
sheet-score = { $first } : { $second }
sheet-boards = 棋盘数
sheet-moves =
    { $count ->
       *[other] 步数
    }
sheet-star =
    { $star ->
       *[win] 获胜
        [unaided] 靠自己
        [second] 后手获胜
    }
sheet-star-earned = 已得到的星星
sheet-star-open = 还没得到的星星
sheet-review-title = 下得怎么样？
sheet-review-detail = 和教练一起回顾一下。
sheet-own-best = 你的精彩时刻
sheet-best = 精彩时刻
sheet-play-next = 对战{ $opponent }
sheet-play-again = 再玩一局
sheet-try-again = 再试一次
sheet-standings =
    { $seconds ->
        [0] 去看排名
       *[other] 去看排名（{ $seconds }）
    }
sheet-rematch = 再来一局
sheet-next-game = 下一局
sheet-opponents = 对手

newcomer-title = 指引
newcomer-skip = 跳过
newcomer-your-cell = 你的格子决定对手的棋盘
newcomer-your-cell-detail = 下在{ $place }格，就把对手送到{ $place }棋盘。
newcomer-their-cell = 对手的格子决定你的棋盘
newcomer-their-cell-detail = 对手下在了{ $place }格，所以你要下在{ $place }棋盘。
newcomer-goal = 三子连成一线，拿下棋盘
newcomer-goal-detail = 三个棋盘连成一线，就赢下这一局。
newcomer-your-free-move = 你可以自由落子
newcomer-your-free-move-detail = 对手把你送到了已结束的棋盘，所以你下哪里都行。
newcomer-their-free-move = 你给了对手一次自由落子
newcomer-their-free-move-detail = 你把对手送到了已结束的棋盘，所以对手下哪里都行。

series-game = 玩法
series-opponent = 对手
series-person = 真人
series-computer = 电脑
series-locked = 已锁定
series-locked-detail = 开始下棋后就不能改了
series-names = 修改名字
series-names-save = 保存
series-score-kept = 每两位玩家之间单独记比分。刚才的比分已经留好了。
series-title = 总比分
series-draws = { $count }局平局
series-clear = 清零
series-clear-question = 把比分清零？
series-clear-detail = 这两位玩家的胜局数和平局数都会变回零。

cut-reconnecting = 正在重新连接…
cut-unsent = 你这一步还没发出。
cut-kept = 已保存，稍后发出。
cut-safe = 你的对局不会丢。
cut-own-clock = 你的时间还在走。
cut-clocks = 计时还在继续。
cut-claim =
    { $seconds ->
        [0] { $name }现在也许已经可以申请判胜了。
       *[other] { $seconds }秒后，{ $name }可以申请判胜。
    }
cut-lose =
    { $seconds ->
        [0] 第一步的时间到了。
       *[other] { $seconds }秒后，你会输掉这一局。
    }
cut-abort =
    { $seconds ->
        [0] 第一步的时间到了。
       *[other] { $seconds }秒后，这一局会作废。
    }
cut-database = 服务器暂时没法保存你这一步。耽误的时间会补给你。

prompt-their-offer =
    { $kind ->
       *[draw] { $name }向你求和
        [takeback] { $name }请求悔棋
        [rematch] { $name }想再来一局
    }
prompt-own-offer =
    { $kind ->
       *[draw] 你已向对手求和
        [takeback] 你已请求悔棋
        [rematch] 你已提议再来一局
    }
prompt-declined =
    { $kind ->
       *[draw] { $name }不同意平局。
        [takeback] { $name }不同意悔棋。
        [rematch] { $name }不同意再来一局。
    }
prompt-accept = 接受
prompt-decline = 拒绝
prompt-withdraw = 撤回
prompt-away = { $name }离线了。
prompt-claim-in = { $seconds }秒后，你可以申请判胜。
prompt-left = { $name }已离开
prompt-claim = 申请判胜
prompt-dead = 现在谁也连不成线了
prompt-call-draw = 算平局
prompt-play-on = 接着下
