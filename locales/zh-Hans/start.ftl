start-headline = 九个棋盘，一局棋。
start-pitch = 不一样的井字棋：你的每一步，都决定对手必须下在哪个棋盘。
start-how-to-play = 一分钟学会规则
start-sample = 一局终极井字棋
start-opponents = 认识对手们
start-together = 俱乐部和比赛
start-watch = 看别人下棋

setup-opponent = 对手
setup-mode-computer = 电脑
setup-mode-local = 同屏双人
setup-mode-friend = 邀请
setup-mode-pairing = 匹配
setup-needs-server = 正在等待连接…
setup-go-computer = 开始
setup-go-local = 开始
setup-go-friend = 获取链接
setup-go-pairing = 寻找对手

setup-rules = 玩法
setup-level = 级别
setup-level-perfect = 从来不输
setup-level-fallible = 可以战胜

setup-your-name = 你的名字
setup-their-name = 对手的名字
setup-guest = 游客

setup-clock = 计时
setup-no-clock = 不限
setup-slow-clock = 按天
setup-days = 每步天数
setup-custom-clock = 自选
setup-minutes = 每人分钟数
setup-increment = 每步加秒

setup-more = 棋子和先手
setup-more-with-name = 名字、棋子和先手
setup-your-mark = 你的棋子
setup-random-mark = 随机
setup-first = 谁先下
setup-random-first = 抽签
