people-failed = 好友加载失败。
people-followed = 你关注的人
people-no-friends = 还没有关注谁。可以输入名字来关注一个账号；和谁下棋时，也可以在对局下方的菜单里关注对方。
people-account-name = 账号的名字
people-follow = 关注
people-following = 已关注
people-challenged = 已收到你的挑战
people-unfollow = 取消关注
people-online = 在线
people-offline = 离线
people-score = 你{ $wins }胜{ $draws }平{ $losses }负
people-more = 关于{ $name }的更多选项

people-challenges = 你收到的挑战
people-answer = 回应
people-answer-named = 回应{ $name }
people-challenge = 挑战
people-challenge-named = 挑战{ $name }
people-pace = 分钟数+每步加秒，或每步天数
people-days = { $days }天
people-send-challenge = 发出挑战

people-phrase =
    { $phrase ->
        [good_luck] 祝你好运
        [nice_move] 好棋
        [oops] 哎呀
       *[thanks] 谢谢
        [good_game] 这局真棒
        [well_played] 下得真好
    }
people-says = { $name }：“{ $words }”
people-you-said = 你说：“{ $words }”

people-notices = 轮到我时提醒我
people-notices-detail = 你的所有慢棋，都会在这台设备上发通知。
people-notices-asking = 正在询问浏览器…
people-notices-denied = 这个浏览器不允许本站发通知。你可以在浏览器的网站设置里修改。
people-no-notices = 这个浏览器收不到通知。轮到你时，标签页的标题和应用图标上会有提示。

people-block = 屏蔽
people-block-detail = 除了在比赛里，你们不会再被安排到同一局。
people-blocked = 已屏蔽{ $name }。你可以在“好友”里取消。
people-blocked-title = 你屏蔽的人
people-is-blocked = 已屏蔽
people-unblock = 取消屏蔽
people-unblock-named = 取消屏蔽{ $name }
people-report = 向管理员举报
people-complaint =
    { $reason ->
        [name] 名字不文明
        [cheating] 作弊
       *[conduct] 没礼貌
    }
people-reported = 谢谢你。举报已经交给管理员了。
