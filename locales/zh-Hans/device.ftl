device-not-loaded = Ninefold还有一部分没下载好，连上网络后就会下载。
device-unreadable-game = 没法从这个浏览器的存储里读出这一局。它已经单独存放，没有删除。

device-title-unsaved = 没能存在本机
device-detail-unsaved = 存储已满或已关闭
device-title-wiped = 存储已被清空
device-detail-wiped = 看看留下了什么
device-title-unreadable = 数据已单独存放
device-detail-unreadable = 它读不出来了
device-title-refused = 对局没能上传
device-detail-refused = 已存在本机
device-title-forked = 保留了两种下法
device-detail-forked = 见“我的对局”

device-fetching = 正在下载引擎
device-fetching-detail = 1MB，只需这一次
