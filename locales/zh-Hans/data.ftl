data-state = 这台设备
data-away =
    连不上服务器，所以这里只有这台设备上的对局。{ $unsent ->
        [0] 等连上了，其他对局就会显示。
       *[other] 等连上了，其中{ $unsent }局就会上传。
    }
data-forked = 有一局棋在另一台设备上下得不一样。两种下法都保留了，各算一局。
data-wiped = 这个浏览器的存储被清空了。你打开这个页面之后的记录都还在。更早的内容，如果只存在这台设备上，就找不回来了。
data-unsaved = 这个浏览器的存储已满或已关闭。你可以接着玩，但关闭这个页面后，还没传到服务器的对局和进度会丢失。
data-unsaved-static = 这个浏览器的存储已满或已关闭。你可以接着玩，但如果不保存到文件，关闭这个页面后，新的对局和进度会丢失。
data-unreadable = 有{ $count }项存储的内容读不出来，已经单独存放。保存到文件时会一起存进去。
data-refused = 服务器没有接收一局棋，所以它只在这台设备上。{ $cause }
data-open-game = 打开对局

data-title = 你的数据
data-detail = 把这台设备上的对局、研究、课程、谜题和设置存成一个文件。载入文件时，会在现有内容上添加。
data-detail-static = 你的对局、研究、课程、谜题和设置只存在这个浏览器里。保存下来就不怕丢，还能带到别处。载入文件时，会在现有内容上添加。
data-save = 保存到文件
data-load = 载入文件
data-loaded =
    { $loaded ->
        [0] 已载入你的进度和设置。
       *[other] 已载入{ $loaded }局棋，还有你的进度和设置。
    }
data-loaded-with-studies = 已载入{ $loaded }局棋、{ $studies }份研究，还有你的进度和设置。
data-loaded-some = 已载入{ $loaded }局棋，跳过了{ $refused }项。{ $cause }
data-too-large = 这个文件太大了，不能超过{ $most }MB。
data-too-new = 这个文件来自更新版本的Ninefold。
data-foreign = 这个文件不是用“保存到文件”生成的，或者不完整。想读取棋谱，请用“分析”里的“粘贴”。
