studies-title = 我的研究
studies-study = 研究
studies-untitled = 未命名研究
studies-copy-name = { $name }（副本）
studies-size = { $chapters }章 · { $moves }步

studies-new = 新建分析
studies-none = 你还没有研究。在“分析”页面选择“研究”，给你的走法和批注起个名字，就能保存在这里。
studies-more = 显示更多
studies-list-failed = 你的研究加载失败。
studies-sign-in = 登录后，在你的其他设备上也能看到这些研究。
studies-only-here = 你的研究只存在这个浏览器里。在“我的对局”里选择“保存到文件”，就不怕丢了。
studies-drafts = 还没起名
studies-drafts-detail = 这台设备会保留你最近{ $most }份带有分支或批注的分析。
studies-drafts-until-signed-out = 退出登录会删除它们。
studies-delete-named = 删除“{ $name }”

studies-keep = 保存为研究
studies-keep-detail = 研究有名字和章节，会保存在“我的研究”里。
studies-name = 名字
studies-save = 保存
studies-kept = 已保存到“我的研究”。
studies-someone-elses = “{ $name }”是别人的研究。你可以在里面试着下，也可以存一份自己的副本来修改。
studies-only-trying = 你在这里下的棋不会保存。想留下的话，请选择“研究”，再保存副本。
studies-save-copy = 保存副本
studies-download = 下载为棋谱
studies-delete = 删除研究
studies-delete-question = 删除“{ $name }”？
studies-delete-detail = 它的所有走法和批注都会删除，指向它的链接也会失效。删除后无法恢复。
studies-engine = 引擎评估
studies-engine-detail = 在每个局面的格子上显示

studies-chapters = 章节
studies-chapter = 第{ $number }章
studies-chapter-name = 第{ $number }章的名字
studies-move-chapter = 上移第{ $number }章
studies-delete-chapter = 删除第{ $number }章
studies-delete-chapter-detail = 这一章的走法和批注会一起删除。删除后无法恢复。
studies-add-chapter = 添加章节
studies-add-from-here = 从这个局面添加章节
studies-add-to-study = 添加到研究

studies-all-of-it = 包括所有分支和批注
studies-open-pasted = 作为研究打开
studies-not-a-study = 这些内容不能作为研究打开。{ $cause }

studies-forked = 这份研究在别处也被修改过。你的修改已作为副本保存在这里。
studies-gone = 它已经被删除了。
studies-not-here = 这台设备上没有这份研究。
studies-open-failed = 研究加载失败。
studies-refused = 它只在这台设备上。{ $cause }
studies-shared-later = 等这台设备连上服务器，链接里就会显示你的修改。
studies-shared-line-only = 在本站，链接里只有正在看的这条分支。想分享全部内容，请选择“研究”，再下载为棋谱。
studies-too-many-chapters = 一份研究最多有{ $most }个章节。
studies-full = 这份研究已经满了。请删掉一些内容，或者新建一份接着写。
