together-title = 一起玩
together-summary = 和全班同学、俱乐部或朋友一起玩。谁都不需要账号。

together-have-code = 有口令吗？
together-code-detail = 输入比赛或俱乐部的口令，或者你的个人口令。
together-code = 口令
together-code-example = KTW 482
together-go = 进入
together-code-failed = 没能验证这个口令。
together-scan-or-type = 扫一扫，或者到 { $address } 输入
together-link = 链接

together-welcome = 欢迎加入这个俱乐部。
together-welcome-back = 这是{ $name }的成员身份。在这里使用后，其他设备上就不能用了。
together-name-seen = 只有俱乐部的成员能看到你的名字。
together-name-made-up = 你会得到一个随机名字，比如“机灵海豚”。
together-join-club = 加入俱乐部
together-take-place = 就是我
together-been-before = 以前在别的设备上来过？输入你的个人口令，就能保留积分。

together-clubs = 俱乐部
together-clubs-detail = 经常一起下棋的小组，有赛季积分榜，还有练习可做。
together-clubs-failed = 你的俱乐部加载失败。
together-host = 组织者
together-member = 成员
together-found-club = 创建俱乐部
together-found = 创建俱乐部
together-club-name = 俱乐部的名字
together-club-example = 数学兴趣小组
together-host-name = 你在里面的名字
together-made-up-names = 随机名字
together-made-up-names-detail = 玩家会得到“机灵海豚”这样的名字，不用自己输入。

together-tournaments = 比赛
together-tournaments-detail = 选手用手机加入，安排对手和算分都交给网页。
together-tournaments-failed = 你的比赛加载失败。
together-host-tournament = 组织比赛
together-event =
    { $status ->
        [waiting] 即将开始
        [playing] 进行中
       *[over] { DATETIME($date, day: "numeric", month: "long") }{ $rank ->
            [0] {""}
           *[other] ，第{ $rank }名
        }
    }
together-open = 打开
together-open-named = 打开{ $name }

together-friends = 好友
together-friends-detail = 看看谁在线，约一局快棋，或者一局下好几天的慢棋。
together-to-friends = 你的好友

together-rank = #
together-name = 名字
together-points = 积分
together-print = 打印
together-change = 编辑{ $name }
together-new-name = 新名字
together-make-up-name = 随机起名
together-rename = 改名
together-remove = 移出
together-remove-question = 移出{ $name }？
