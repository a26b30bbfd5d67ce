music-title = 音乐
music-volume = 音乐音量
music-silence = 无音乐
music-piece-tide = 悠悠潮水
music-piece-lanterns = 纸灯笼
music-piece-arcade = 游戏厅
music-piece-waltz = 发条圆舞曲

music-choose-file = 播放我的文件
music-too-large = “{ $name }”超过了100MB。
music-unplayable = 没法播放“{ $name }”。试试MP3、Ogg或WAV文件吧。
music-not-kept = 这个浏览器没法保存“{ $name }”，所以只能播放到你离开为止。
music-gone = 这个浏览器里已经没有“{ $name }”了。想听的话，请重新选择这个文件。
