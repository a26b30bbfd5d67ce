community-sections = 社区
community-find-opponent = 找人下棋

community-watch-title = 观战
community-watch-intro = 这里直播快速匹配的对局。朋友之间约的对局不会出现在这里。
community-watch-failed = 进行中的对局加载失败。
community-watch-empty = 现在静悄悄的
community-watch-empty-detail = 对局一开始，就会自动出现在这里。下一局也许就是你的。

community-leaderboard-title = 排行榜
community-leaderboard-intro = 这个服务器上的终极版高手。计分局下满约15局，等级分稳定后就能上榜。
community-leaderboard-failed = 排行榜加载失败。
community-leaderboard-empty = 第一名还空着
community-leaderboard-empty-detail = 登录账号，和其他有账号的玩家下终极版。大约15局之后，等级分后面的问号就会消失，你就上榜了。和自己的机器人下的不算。
leaderboard-rank = 名次
leaderboard-player = 玩家
leaderboard-games = 局数
leaderboard-rating = 等级分
leaderboard-sign-up = 创建账号

community-bots-title = 机器人
community-bots-intro = 机器人是玩家们接入本站的下棋程序。下面是目前在线的机器人。
community-bots-failed = 机器人加载失败。
community-bots-empty = 没有机器人在线
community-bots-empty-detail = 用你账号里的令牌，任何支持UGI的引擎都能来这里下棋。
bots-challenge = 挑战
bots-challenge-named = 挑战{ $name }
bots-connect = 连接机器人
