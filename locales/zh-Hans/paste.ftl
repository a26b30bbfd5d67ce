paste-title = 粘贴什么都行
paste-intro = 任何网站或程序里的对局或局面，用什么记法都可以。也可以把文件拖到这里，每个最大1MB。
paste-box = 对局或局面
paste-example =
    1. 5-5 5-1 2. 1-4 4-7

    e5 d6 a8 a4

    C/C C/NW NW/W W/SW
paste-spelling = 记法
paste-spelling-any = 自动识别
paste-spelling-record = 棋谱：5-3
paste-spelling-algebraic = 坐标：f6
paste-spelling-letters = 字母：ec
paste-spelling-compass = 方位：C/NE
paste-spelling-codingame = CodinGame：3 5
paste-spelling-index = 序号：X38
paste-any-rules = 按文本里写的
paste-choose-file = 选择文件
paste-read = 读取

paste-text-failed = 没能读出这些内容
paste-file-failed = 没能读出“{ $file }”
paste-too-large = 内容超过了1MB。请只取一部分，或者使用命令“ninefold convert”。
paste-not-opened = 浏览器打不开它。它可能是一个文件夹。
paste-too-many-files = 这里有{ $count }个文件，一次最多只能读{ $most }个。
paste-left-out = 有{ $count }局没能读出来。
paste-more-left-out = 还有{ $count }局。

paste-found-links = 找到{ $count }个对局链接
paste-open-link = 打开第{ $line }行的对局
paste-more-links =
    { $count ->
        [1] 还有1个链接。单独粘贴就能打开它。
       *[other] 还有{ $count }个链接。每次少粘贴几个，就能打开它们。
    }
paste-found-games = 找到{ $count }局棋
paste-found-games-in-file = 在“{ $file }”里找到{ $count }局棋
paste-found-positions = 找到{ $count }个局面
paste-found-positions-in-file = 在“{ $file }”里找到{ $count }个局面
paste-game = 一局棋
paste-position = 一个局面
paste-moves = { $count }步
paste-result =
    { $result ->
        [x] X获胜
        [o] O获胜
       *[draw] 平局
    }
paste-more = 显示更多
