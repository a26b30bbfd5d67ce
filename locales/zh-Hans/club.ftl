club-failed = 俱乐部加载失败。
club-closed = 只有成员能进
club-closed-detail = 这台设备上没有这个俱乐部的成员身份，或者俱乐部已经不在了。输入个人口令可以找回你的成员身份。
club-enter-code = 输入口令
club-summary = 你是{ $name } · { $members }名成员
club-sections = 俱乐部栏目
club-tab =
    { $tab ->
       *[events] 活动
        [practice] 练习
        [members] 成员
    }

club-no-tournaments = 暂时还没有。
club-season = 本赛季
club-season-empty = 比赛结束后，成绩就会记入积分榜。
club-season-detail = 从{ DATETIME($date, day: "numeric", month: "long", year: "numeric") }起，胜得1分，平得½分。
club-games = 局数
club-attendance =
    { $tournaments }场比赛{ $won ->
        [0] {""}
       *[other] ，{ $won }次夺冠
    }
club-new-season = 新赛季
club-season-question = 开始新赛季？
club-season-warning = 积分榜会从零开始。以前的比赛成绩仍然保留。

club-tasks = 课程和谜题
club-tasks-detail = 成员会在这里看到这些练习，你能看到每一项有谁做过。
club-own-tasks =
    { $tasks ->
        [0] 现在没有布置练习。
       *[other] 一共{ $tasks }项，你做了{ $done }项。
    }
club-puzzle = 第{ $number }题
club-done =
    { $kind ->
        [puzzle] 已做过
       *[lesson] 已完成
    }
club-not-done =
    { $kind ->
        [puzzle] 没做过
       *[lesson] 未完成
    }
club-done-by =
    { $kind ->
        [puzzle] { $members }人中{ $done }人做过
       *[lesson] { $members }人中{ $done }人完成
    }
club-slip = 想回到{ $club }，请在 { $address } 输入这个口令
club-remove-task = 把“{ $name }”移出列表
club-set-work = 布置练习
club-set-puzzles = { $count }道谜题
club-set-lesson = 一节课
club-lessons-failed = 课程加载失败。
club-set = 布置这课
club-set-named = 布置这课：{ $name }
club-is-set = 已布置
club-mistakes = 最常见的失误
club-mistakes-failed = 教练没能查看这些对局。
club-mistakes-reading = 一共{ $games }局，教练已经看了{ $reviewed }局…
club-mistakes-detail =
    { $games ->
        [0] 等俱乐部里下过几局，教练就会来看。
        [1] 这是教练在俱乐部仅有的一局里发现的。
       *[other] 这是教练在俱乐部最近{ $games }局里发现的。
    }
club-times = { $count }次
club-worksheet = 纸上练习
club-worksheet-detail = 一页印六道谜题，另一页印答案。
club-make-worksheet = 生成练习纸

club-invite = 邀请成员
club-new-code = 换口令
club-new-code-question = 给俱乐部换个新口令？
club-new-code-detail = 旧口令和它的链接会失效。已加入的成员不受影响。
club-own-code = 你的个人口令
club-own-code-detail = 它能把你的成员身份带到另一台设备。请抄下来，别告诉别人。
club-host-code-detail = 万一这个浏览器不记得你了，你只能靠它回到俱乐部。请抄下来：谁有这个口令，谁就能接替你当组织者。
club-show-code = 显示我的口令
club-hide-code = 隐藏我的口令
club-not-you = 不是你？
club-member-code = 这条个人口令能把这名成员的身份带到另一台设备。
club-print-codes = 打印所有人的口令
club-remove-detail = 这名成员会失去成员身份和积分，名字也会从排名中去掉。
club-exit =
    { $act ->
        [delete] 删除俱乐部
       *[leave] 退出俱乐部
    }
club-exit-question =
    { $act ->
        [delete] 删除{ $name }？
       *[leave] 退出{ $name }？
    }
club-exit-detail =
    { $act ->
        [delete] 它的成员名单、比赛和对局都会永久删除。
       *[leave] 你会失去成员身份和积分，名字也会从排名中去掉。
    }
