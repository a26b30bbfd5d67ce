lobby-invite = 邀请朋友
lobby-invite-detail = 把这个链接发给朋友，或者让朋友扫码。朋友一加入，对局就开始。
lobby-only-here = 这个链接只能在这台电脑上打开。想让附近的手机加入，请在启动Ninefold时加上 --lan。
lobby-link = 这一局的链接
lobby-link-failed = 链接加载失败。
lobby-qr = 链接的二维码
lobby-copy = 复制链接
lobby-share = 分享

lobby-invites = { $name }邀请你下棋
lobby-host-is-guest = 邀请你的人是游客，没有使用账号。
lobby-join = 加入对局

lobby-challenged = 正在等{ $name }
lobby-challenged-detail = 对方在Ninefold的任何页面都能看到你的挑战。你可以先去别处逛逛，对方接受时会通知你。
lobby-declined = { $name }拒绝了挑战。
lobby-withdrawn = 挑战已撤回。
lobby-block = 拒绝并屏蔽

lobby-searching = 正在寻找对手
lobby-searching-detail = 下一个选了相同玩法和计时的人，就是你的对手。
lobby-nobody = 现在没有别人在找这种对局。你可以继续等，也可以和电脑下。
lobby-search-cut = 断线十秒后，匹配就会结束。
lobby-play-computer = 和电脑下
lobby-search-ended = 匹配已结束
lobby-search-ended-detail = 匹配被取消了，或者你断线超过了十秒。
lobby-search-again = 重新匹配

lobby-closed = 这一局已作废
lobby-closed-detail = 第二位玩家还没来，它就结束了。
