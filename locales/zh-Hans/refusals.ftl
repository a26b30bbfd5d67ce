## Moves and positions

game-over = 对局已经结束了。
cell-taken = 这一格已经有棋子了。
wrong-board =
    你必须下在{ $board ->
        [1] 左上
        [2] 中上
        [3] 右上
        [4] 左中
       *[5] 中央
        [6] 右中
        [7] 左下
        [8] 中下
        [9] 右下
    }棋盘。
closed-board = 这个棋盘已经结束了，请下在其他任意棋盘。
bad-move = 一步棋要写棋盘和格子，都是1到9，例如5-3；经典版只写格子。
position-classic-fields = 这不是局面：应有九个格子，以及轮到哪一方。
position-fields = 这不是局面：应有九个棋盘、轮到哪一方，以及指定的棋盘或“-”。
position-turn = 这不是局面：轮到哪一方应写 x 或 o。
position-boards = 这不是局面：应有九个棋盘，用“/”连接。
position-cells = 这不是局面：每个棋盘应有九格，每格是 x、o 或一个点。
position-owners = 这不是局面：应有九个棋盘归属，每个是 x、o、= 或一个点。
position-forced = 这不是局面：指定的棋盘应写1到9或“-”。
position-counts = 不可能的局面：X有{ $x }枚棋子，O有{ $o }枚，所以不可能轮到{ $turn }。
position-game-went-on = 不可能的局面：分出输赢后还在继续下。
position-board-went-on = 不可能的局面：{ $board }号棋盘被拿下后还有人落子。
position-two-winners = 不可能的局面：{ $board }号棋盘里双方都连成了线。
position-needs-owners = 不可能的局面：{ $board }号棋盘里双方都连成了线，请补上棋盘归属。
position-other-owners = 不可能的局面：按棋子来看，棋盘归属应是 { $owners }。
position-forced-is-closed = 不可能的局面：{ $board }号棋盘已经结束，所以指定的棋盘应写“-”。

## A game between two seats

not-a-player = 只有这一局的玩家才能这样做。
not-your-turn = 还没轮到你。
stale-ply = 对局已经有了变化：现在下了{ $moves }步。
not-started = 这一局还在等对手。
game-started = 对局已经开始了。
names-are-fixed = 在线对局里，每个座位都用玩家自己的名字。
game-not-over = 对局还没结束。
seat-taken = 这个座位已经有人了。
nothing-to-take-back = 你没有可以悔的棋。
computer-plays-on = 只要还有可能连成线，电脑就会接着下。
no-claim = 在计时、匹配或机器人对局里，轮到对手时对手离开满40秒，你才能申请判胜。
too-many-changes = 这一局的请求和悔棋太多了。请接着下，或者认输。
no-offer = 这个请求已经失效了。
offer-open = 你的另一个请求还在等回应，请先撤回。
too-many-offers = 上一步之后，你提的请求已经够多了。
too-many-phrases = 这一局你已经说得够多啦。
not-online = 只有在线对局的玩家才能发言。
not-in-a-tournament = 比赛里的对局不能作废、悔棋或再来一局。
suspended = 管理员已对你禁赛，所以你不能在这个服务器上和别人下棋。
blocked = 你和这位玩家不能对局。
opponent-left = 你的对手已经离开了。
opponent-busy = 对手没下完的对局太多，不能再开新的了。

## Starting and finding games

no-such-game = 没有这一局棋。
too-many-names = 一局棋只有两个名字。
bad-clock = 计时应为1到10800秒，每步加秒最多180秒。
bad-days = 慢棋每步1到{ $most }天，不能再另设计时。
needs-friend = 慢棋或挑战的对手必须是 "friend"，而且不能是机器人。
bad-level = 电脑的级别是1到10。
start-is-over = 在这个局面里，对局已经结束了。
too-many-games = 最近一天里，你有{ $most }局没下完。先下完一局，才能开新的。
bad-page = `before` 必须是一局棋的编号。
bad-utc-offset = `utc_offset` 以分钟为单位，范围是-1440到1440。
bad-host = 请求里没有可用的主机名。
people-only = 快速匹配只面向真人。机器人要等别人来挑战。

## Games and progress from a device

online-game = 在线对局在服务器上进行，而不是在设备上。
diverged = 服务器上这一局的事件有所不同，请先获取它们。
bad-event = 这一局的第{ $number }个事件被拒绝了。{ $cause }
impossible-event = 玩家的任何操作都不会产生它。
bad-time = 它的时间不在1970年到9999年之间。
too-many-events = 一次最多上传{ $most }个事件。
game-too-long = 一局棋最多有{ $most }个事件。
bad-fact = 进度记录里的编号应为1到{ $most }个ASCII字符，不能有空格。
bad-fact-field = 进度记录的“{ $field }”超出了范围。
too-many-facts = 服务器最多为每位玩家保存{ $most }条进度记录。

## Names

name-too-long = 名字最多{ $most }个字符。
name-too-short = 这个名字至少要有{ $least }个字符。
name-holds-null = 名字里不能有空字符。
name-holds-invisible = 这个名字里不能有看不见的字符。
name-is-two-dots = 两个点不能当名字。
name-is-blank = 请填写名字。
name-is-rude = 这个名字可能会让别人不舒服，请换一个。
name-taken = 这个名字，或者和它很像的名字，已经有人用了。
no-such-player = 没有叫这个名字的玩家。

## Accounts

not-signed-in = 请先以游客身份开始，或者登录。
bad-token = 这个令牌不存在，或者已被停用。
no-account = 请先登录账号。
has-account = 你已经有账号了。
account-keeps-name = 账号的名字不能修改。
bad-password = 密码需要{ $least }到{ $most }个字符。
guessable-password = 这个密码太好猜了。试试把几个只有你才会想到一起的词连起来。
wrong-password = 密码不对。
too-many-attempts = 密码输错太多次了，请五分钟后再试。

## Bots

no-such-bot = 找不到要挑战的机器人。
not-your-bot = 你没有叫这个名字的机器人。
bot-needs-friend = 挑战机器人时，对手必须是 "friend"。
bot-offline = 这个机器人不在线。
bot-busy = 这个机器人的对局已经排满了，请过一会儿再试。
too-many-bots = 一个账号名下最多能有{ $most }个机器人。
bots-only = 这需要机器人的令牌。请在你的“账号”页面生成一个。

## Tournaments and clubs

no-such-tournament = 没有这场比赛，或者它属于你没加入的俱乐部。
bad-arena = 竞技场的时长是1到{ $most }分钟，不设轮数。
bad-swiss = 瑞士制有1到{ $rounds }轮，两轮之间最多隔{ $pause }秒，不设分钟数。
bad-extension = 延长竞技场要用 `minutes`，延长瑞士制要用 `rounds`。
too-long = 一场比赛最多{ $minutes }分钟，或者{ $rounds }轮。
too-many-tournaments = 你组织的比赛已经有{ $most }场还没结束。先结束一场，才能创建新的。
not-the-host = 只有组织者才能这样做。
tournament-not-started = 比赛还没开始。
tournament-over = 比赛已经结束了。
too-few-players = 瑞士制至少需要两名选手。
tournament-is-full = 这场比赛满员了，最多{ $most }名选手。
too-late = 这场比赛已经过半，新选手不能加入了。
removed = 组织者已把你移出这场比赛。
no-bots = 这场比赛只有真人能参加。
no-such-entrant = 这位玩家不在这场比赛里。
too-much-coming-and-going = 这场比赛里，这个操作的次数太多了。
no-such-code = 找不到这个口令。请逐个核对字符，或者问问组织者它还能不能用。
too-many-codes = 你所在的网络试过太多口令了。请等一会儿，或者使用组织者的链接。
no-such-club = 没有这个俱乐部，或者你不是它的成员。
no-such-member = 这个俱乐部里没有这名成员。
host-stays = 组织者不能退出自己的俱乐部，也不能在里面使用其他成员的身份。
club-is-full = 这个俱乐部满员了，最多{ $most }名成员。
too-many-clubs = 你最多能加入{ $most }个俱乐部。
too-many-tasks = 一个俱乐部最多布置{ $most }项课程和谜题。请先去掉一项。

## Friends, order and notices

bad-whom = 请用 `name`、`game` 和 `friend` 中的一个来指明是谁，只能用一个。
that-is-you = 这是你自己呀。
too-many-ties = 你最多能关注或屏蔽{ $most }位玩家。
not-a-moderator = 只有管理员才能这样做。
bad-subject = 请用 `report` 和 `name` 中的一个来指明是谁，只能用一个。
no-such-report = 没有这条举报。
bad-push-address = 通知只能发往公开的HTTPS地址。
bad-push-keys = 读不出这个订阅的密钥。

## The coach

game-and-moves = 请提供对局（可以附上步数），或者提供起始局面和走法，两者选一。
game-in-progress = 在线对局结束之前，教练不会插手。
past-the-end = 这一局只有{ $moves }步。
no-move = 没有可以点评的走法。
no-such-step = 没有这一课或这一关。
no-such-puzzle = 没有这道谜题。
bad-puzzle-rating = 等级分的范围是0到4000，偏差是1到500，波动率是0.001到1。
off-the-solution = 前面的走法和答案不一样。
too-many-pasted = 一段文本最多包含{ $most }局棋。
no-book = 经典版没有开局库。
book-needs-empty-board = 开局库只接受从空棋盘开始的走法，不接受其他局面。
too-many-moves = 一局棋最多{ $most }步。

## Studies

no-such-study = 没有这份研究。它可能已被删除，也可能作者的设备还没上传。
bad-study-id = 研究的编号由12个字母和数字组成。
not-your-study = 只有作者才能修改研究。
diverged-study = 这份研究在那个版本之后有了改动，请先获取最新的。
too-many-studies = 服务器最多为每位玩家保存{ $most }份研究。请删除一份，腾出地方。
too-large-a-study = 一份研究最多{ $most }字节。
bad-chapter-count = 一份研究应有1到{ $most }个章节。
bad-chapter = 第{ $number }章：{ $cause }
bad-chapter-move = 第{ $ply }步（{ $move }）被拒绝了。{ $cause }
move-follows-none = 它前面没有步数比它小1的走法。
move-is-repeated = 另一个分支已经从同一局面下了这一步。
bad-glyph = 它的评价符号必须由一到两个“!”或“?”组成。
bad-comment = 批注应为纯文本，最多{ $most }个字符。
bad-arrows = 一个局面最多有{ $most }个箭头，每个箭头的两端都必须是棋盘上的格子。

## Any request

no-such-address = 这个地址什么也没有。
bad-method = 这个地址不接受这种请求方法。
not-a-websocket = 这个地址只接受WebSocket连接。
bad-origin = 这个请求来自其他网站。
bad-json = 请求体不是JSON对象：{ $cause }。
bad-field = 请求无效：{ $cause }。
bad-query = 查询参数无效：{ $cause }。
body-cut-off = 请求体不完整。
body-too-large = 请求体最多{ $most }字节。
body-too-slow = 请求体传得太慢了。
too-many-requests = 来自你这个地址的请求太多了，请稍等一下。

## The server

busy = 服务器现在很忙，请稍后再试。
unavailable = 服务器暂时连不上数据库。你的对局不会丢。对局里耽误的时间会补回来。
disk-full = 服务器的磁盘满了，所以这次没能保存。其他内容都没有丢。
internal = 服务器出了点问题。
