notation-line = 第{ $line }行：{ $why }
notation-line-other-rules = 第{ $line }行：{ $why }如果用的是 { $rules } 规则，请在走法上方加上 [Rules "{ $rules }"]。
notation-ambiguous =
    第{ $line }行有两种读法：{ $oneKind ->
       *[ultimate] “{ notation-spelling-one }”记法
        [classic] 经典版的“{ notation-spelling-one }”记法
    }（{ $oneMoves }），或者{ $otherKind ->
       *[ultimate] “{ notation-spelling-other }”记法
        [classic] 经典版的“{ notation-spelling-other }”记法
    }（{ $otherMoves }）。请选择一种记法。
# The names of paste-spelling-* in paste.ftl.
notation-spelling-one =
    { $one ->
       *[record] 棋谱
        [algebraic] 坐标
        [letters] 字母
        [compass] 方位
        [codingame] CodinGame
        [index] 序号
    }
notation-spelling-other =
    { $other ->
       *[record] 棋谱
        [algebraic] 坐标
        [letters] 字母
        [compass] 方位
        [codingame] CodinGame
        [index] 序号
    }
notation-empty = 这段文本里没有对局或局面。
notation-io = { $cause }

notation-line-too-long = 一行最多{ $megabytes }MB。
notation-unclosed-comment = 有一条批注以 { "{" } 开头，却没有结尾。
notation-unclosed-tag = 有一个标签以 [ 开头，却没有结尾。
notation-too-many-tags = 一局棋最多有{ $most }个标签。
notation-repeated-tag = 标签 { $name } 出现了两次。
notation-bad-rules = Rules 不能是 { $value }：请选择 standard、most-boards、open-boards 或 classic。
notation-bad-first = First 不能是 { $value }：请选择 x 或 o。
notation-bad-result = Result 不能是 { $value }：请选择 1-0、0-1、½-½ 或 *。

notation-unclosed-side-line = 有一个分支以 ( 开头，却没有结尾。
notation-side-line-without-move = 分支必须紧跟在它要替换的那一步后面。
notation-side-lines-too-deep = 分支最多嵌套{ $most }层。
notation-notes-too-long = 一局棋的批注和分支最多{ $megabytes }MB。
notation-in-side-line = { $why }这一步在分支里。
notation-stored-game = 这个链接里只有对局的编号，没有走法。请打开它，选择“下载棋谱”，再使用下载的文件。
notation-stored-study = 这个链接指向一份研究。请在浏览器里打开它，再从“研究”里选择“下载为棋谱”。

notation-wrong-digit-count = 这不是局面：应有{ $expected }位数字，而不是{ $found }位。
notation-wrong-result-digit = 不可能的局面：最后一位数字和棋盘上的结果不一致。
notation-wrong-big-board = 不可能的局面：大棋盘和棋子对不上。
notation-bad-drawing = 画出来的棋盘应是三行、每行三格，或者九行、每行九格。请在每个空格里写一个点。

notation-no-move = 这里没有走法。
notation-text-after-game = 对局已经结束，而这里又不是另一局的开头。
notation-rest-of-bad-game = 这可能是上面那一局剩下的部分，所以跳过了。
notation-missing-moves = 序号从{ $number }开始，所以缺少了一些走法。
notation-wrong-mark =
    { $turn ->
       *[x] 第{ $ply }步应该由X下。
        [o] 第{ $ply }步应该由O下。
    }
notation-not-a-move = 第{ $ply }步（{ $word }）不是{ $example }这样的走法。
notation-illegal-move = 第{ $ply }步（{ $word }）不合规则。{ $why }

notation-result-contradicts-tag = 这个结果和 Result 标签里的不一致。
notation-result-contradicts-board =
    结果写的是{ $stated ->
        [x] X获胜
        [o] O获胜
       *[draw] 平局
    }，但棋盘上是{ $actual ->
        [x] X获胜
        [o] O获胜
       *[draw] 平局
    }。
