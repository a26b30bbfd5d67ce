### Simplified Chinese, for children: 你, short sentences and full-width punctuation.
###
### No space stands between Chinese and a digit, a Latin letter or a variable, since a name may be in
### either script. Only commands, field names and addresses have spaces around them. A player is never
### 他, 她 or 它: repeat the name, or say 对手. Keep a sentence on one line, since a break shows as a space.
###
### The game
###   Ultimate tic-tac-toe   终极井字棋
###   the rule sets          终极版, 计数版 (most boards), 开放版 (open boards), 经典版
###   board                  棋盘, counted with 个; 小棋盘 and 大棋盘 where they must be told apart
###   cell                   格子, and 格 after a place or a number: 左上格
###   mark                   棋子
###   free move              自由落子, as a verb or counted with 次
###   send                   送: 把对手送到…. To give something away is 给 or 让, and never 送
###   point to               指向
###   the nine places        左上 中上 右上 左中 中央 右中 左下 中下 右下
###   finished, open board   已结束的棋盘, 可下的棋盘
###   take a board           拿下
###   line                   线, 连线; to make one is 连成一线
###   two, three in a row    二连, 三连
###   block                  堵
###   move                   一步; 下 as a verb; 走法 for one of several choices
###   game, position         对局 (counted with 局), 局面
###   record, spelling       棋谱, 记法
###   draw                   平局; to offer one is 求和
###   forfeit                认输
###   take back              悔棋
###   abort, call off        作废
###
### The coach
###   coach, review          教练, 复盘
###   lesson, puzzle         课程 (第1课), 谜题
###   streak                 连对 of puzzles, 连胜 of games, 连续…天 of days
###   forced win, chances    必胜, 胜率
###   threat, trap           威胁, 陷阱
###   fork, double threat    双杀 (classic), 双重威胁
###   blunder, mistake       大失误, 失误; an inaccuracy is 小失误
###   study, chapter         研究, 章节
###   main line, side line   主线, 分支 (also for a variation)
###   comment                批注
###   opening, book          开局, 开局库
###
### Other people
###   rating, rated game     等级分, 计分局
###   account, guest, bot    账号, 游客, 机器人
###   quick pairing          快速匹配
###   slow game              慢棋
###   club, tournament       俱乐部, 比赛
###   arena, Swiss, wall     竞技场, 瑞士制, 大屏
###   host, moderator        组织者, 管理员
###   code, password, token  口令, 密码, 令牌
###   place in a club        成员身份
###   follow, block          关注, 屏蔽

language-name = 简体中文
language-direction = ltr
language-gap = { "" }
