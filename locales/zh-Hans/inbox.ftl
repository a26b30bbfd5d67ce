### A line has room for about 8 characters on a phone.

inbox-label = 通知
inbox-dismiss = 关闭

inbox-title =
    { $kind ->
        [friend] { $name }已加入
        [paired] 匹配成功
       *[turn] 轮到你了
        [draw] 对手求和
        [takeback] 对手想悔棋
        [rematch] 对手想再来一局
        [won] 你赢了
        [lost] 你输了
        [drawn] 平局
        [aborted] 对局已作废
        [declined] 未被接受
    }
inbox-against = 对手：{ $name }
inbox-by = 对手：{ $name }
inbox-begun = 对局开始了
inbox-due =
    { $seconds ->
        [0] 再不下就输了
       *[other] 请在{ $seconds }秒内落子
    }
inbox-claim = 对手可以申请判胜

inbox-challenge = 收到挑战
inbox-from = 来自{ $name }

inbox-to-club = 返回俱乐部
inbox-to-club-detail = 去做下一项练习

inbox-seeking = 正在匹配
inbox-seeking-detail = 还没找到人
inbox-cancel-seek = 取消匹配

inbox-cut-game = 对局还在继续
inbox-cut-seek = 匹配中断了
inbox-seek-lost = 匹配已结束
inbox-seek-lost-detail = 你刚才断线了

inbox-signed-out = 已退出登录
inbox-sign-in = 重新登录
inbox-suspended = 已被禁赛
inbox-suspended-detail = 不能在线对局
