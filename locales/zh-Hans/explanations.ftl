### Either side may be 你, so a sentence that names the sides never says 对方 or 自己 for one of them.

## Why a board matters

stake-centre = 中央棋盘是最有用的。
stake-movers-line = { mover }要连成{ the-line }，正需要这个棋盘。
stake-opponents-line = { opponent }要连成{ the-line }，正需要这个棋盘。
stake-both-lines = 双方都需要这个棋盘来连线。
stake-movers-last = { mover }只差这个棋盘就能赢下这一局。
stake-opponents-last = { opponent }只差这个棋盘就能赢下这一局。
stake-both-last = 谁拿下这个棋盘，谁就赢下这一局。
consequence-loss = 这一步之后，{ opponent }就有了必胜的走法。
consequence-win = 这是必胜的走法。
consequence-price =
    { $gift ->
        [free_move] 这样会给{ opponent }一次自由落子，但很值得。
       *[board] 这样会把另一个棋盘让给{ opponent }，但很值得。
    }
consequence-draw = 这样能守住平局。

## Mistakes

fault-missed-win =
    .headline = { mover }错过了胜利
    .summary =
        { $board ->
            [0] { mover }已经有二连，这一步本来就能赢。
           *[other] 本来在{ the-board }再下一子就能赢。
        }
fault-ended-level =
    .headline = { mover }下成了平局
    .summary = 这一步结束了对局，谁也没赢。换一种走法，本来还能接着下。
fault-ended-behind =
    .headline = { mover }过早结束了对局
    .summary = 这一步结束了最后一个棋盘，可这时{ opponent }拿下的棋盘更多。
fault-sent-to-win =
    .headline = { mover }给了{ opponent }获胜的机会
    .summary = { opponent }只要在{ the-board }再下一子就能赢。这一步偏偏{ sent-opponent-there }。
fault-free-move-to-win =
    .headline = 一次自由落子让{ mover }输了棋
    .summary = 这一步指向已结束的棋盘。于是{ opponent }下哪里都行，可以到{ the-board }赢下这一局。
fault-forced-to-send =
    .headline =
        { $tactic ->
            [take] 拿下了棋盘，却掉进了陷阱
           *[other] { mover }掉进了陷阱
        }
    .summary =
        { $board ->
            [0] { opponent }可以{ within-turns }逼得{ mover }没有安全的格子可下，再连成{ the-line }获胜。
           *[other] { opponent }可以把{ mover }困在{ the-board }。{ mover }在那里不管下哪一格，{ opponent }都能连成{ the-line }获胜。
        }
fault-missed-forced-win =
    .headline = { mover }本来赢定了！
    .summary =
        { $board ->
            [0] { mover }本来可以{ within-turns }逼得{ opponent }没有安全的格子可下，再连成{ the-line }获胜。
           *[other] { mover }本来可以{ within-turns }逼{ opponent }把{ mover }送到{ the-board }，再连成{ the-line }获胜。
        }
fault-gave-board =
    .headline =
        { $board ->
            [5] { mover }把中央棋盘让给了{ opponent }
           *[other] { mover }把一个棋盘让给了{ opponent }
        }
    .summary = { opponent }在{ the-board }有二连。这一步偏偏{ sent-opponent-there }。
fault-bad-trade =
    .headline = { mover }拿这个棋盘，代价太大
    .summary = { mover }拿下了一个棋盘，却也把{ opponent }送到了{ the-board }，那里{ opponent }正好能拿下。
fault-free-move-to-take =
    .headline = { mover }给了{ opponent }一次自由落子
    .summary = { opponent }被送到已结束的棋盘，于是下哪里都行，可以拿下{ the-board }。
fault-gave-free-move =
    .headline = { mover }给了{ opponent }一次自由落子
    .summary = 这一步指向已结束的棋盘。于是{ opponent }下哪里都行，而且在{ the-board }有一步好棋。
fault-free-move-later =
    .headline = 这一步埋下了自由落子的隐患
    .summary = 再过几步，{ mover }就会把{ opponent }送到已结束的棋盘。那时{ opponent }下哪里都行。
fault-missed-board =
    .headline = { mover }错过了一个棋盘
    .summary = { mover }本来可以下出三连，拿下{ the-board }。
fault-took-dead-board =
    .headline = { mover }拿了一个没用的棋盘
    .summary = 拿下{ the-board }并不能帮{ mover }获胜。大棋盘上经过它的每条线，都已经被堵住了。
fault-lost-board-later =
    .headline = { mover }让一个棋盘陷入了危险
    .summary = 再过几步，{ mover }就会让{ opponent }拿下{ the-board }。
fault-missed-board-later =
    .headline = { mover }错过了拿棋盘的机会
    .summary = 要是换一种走法，{ opponent }很快就会让{ mover }拿下{ the-board }。
fault-no-safe-move =
    .headline =
        { $tactic ->
            [take] 拿下了棋盘，却没了安全的走法
           *[other] { mover }没有安全的走法了
        }
    .summary =
        { $board ->
            [0] 等{ opponent }下完，{ mover }不管怎么下，都会让{ opponent }拿下棋盘或者自由落子。
           *[other] 现在{ opponent }可以把{ mover }送到{ the-board }。{ mover }在那里不管怎么下，都会让{ opponent }拿下棋盘或者自由落子。
        }
fault-missed-trap =
    .headline = { mover }错过了设陷阱的机会
    .summary = { mover }本来可以把{ opponent }送到另一个棋盘。{ opponent }在那里不管怎么下，都会让{ mover }拿下棋盘或者自由落子。
fault-played-too-safe =
    .headline = 这一步只是看起来安全
    .summary =
        { $board ->
            [0] 眼下什么都没丢，以后却要吃更大的亏。不如现在就给{ opponent }一次自由落子。
           *[other] 眼下什么都没丢，以后却要吃更大的亏。不如现在就让出{ the-board }。
        }
fault-missed-bait =
    .headline = { mover }错过了划算的交换
    .summary =
        { $prize ->
            [free_move] 要是让{ opponent }拿下{ the-board }，{ mover }就能换来一次自由落子。凑成三连的那一格，正指向已结束的棋盘。
           *[board] 要是让{ opponent }拿下{ the-board }，{ mover }就能换来一个棋盘。凑成三连的那一格，正通向{ mover }的二连。
        }
fault-sent-to-shared-board =
    .headline = { mover }把{ opponent }放进了关键棋盘
    .summary = 这一步让{ opponent }接下来能在{ the-board }落子。
fault-sent-to-key-board =
    .headline = { mover }把{ opponent }送到了重要的棋盘
    .summary = 这一步让{ opponent }接下来能在{ the-board }落子。
fault-sent-to-head-start =
    .headline = { mover }这一步正合{ opponent }的心意
    .summary = { opponent }在{ the-board }的棋子更多，这一步却{ sent-opponent-there }。
fault-missed-dead-board =
    .headline = { mover }本该把{ opponent }送到别处
    .summary = 对{ opponent }来说，经过{ the-board }的每条线都被堵住了。把{ opponent }送到那里，代价更小。
fault-many-safe-moves =
    .headline = { mover }让{ opponent }下得太轻松了
    .summary = 这一步把{ opponent }送到了一个有很多安全走法的棋盘。换个地方下，留给{ opponent }的安全走法会更少。
fault-missed-block =
    .headline =
        { $tactic ->
            [block] { mover }只堵住了较小的威胁
            [take] 先去堵，比拿这个棋盘更要紧
           *[other] { mover }没有去堵
        }
    .summary = { opponent }在{ the-board }有二连。{ mover }本来可以堵住它。
fault-allowed-pair =
    .headline =
        { $tactic ->
            [take] 拿这个棋盘是有代价的
           *[other] { mover }让{ opponent }制造了威胁
        }
    .summary = 这一步让{ opponent }能在{ the-board }下出二连。
fault-allowed-pair-later =
    .headline = { mover }留下了隐患
    .summary = 再过几步，{ opponent }就能在{ the-board }下出二连。那时再把{ opponent }送过去，{ mover }就会丢掉这个棋盘。
fault-allowed-block =
    .headline = { mover }给了{ opponent }堵二连的机会
    .summary = 这一步让{ opponent }能下在{ the-board }，堵住{ mover }在那里的二连。
fault-missed-pair =
    .headline = { mover }错过了制造威胁的机会
    .summary = { mover }本来可以在{ the-board }下出二连。
fault-wasted-mark =
    .headline = { mover }浪费了一枚棋子
    .summary = 经过这一格的每条线都被堵住了，下在这里对拿下这个棋盘没有帮助。
fault-left-threat =
    .headline = { mover }没有去堵
    .summary = { opponent }已经有二连，这一步却没有堵上第三格。
fault-allowed-fork =
    .headline = { mover }没防住双杀
    .summary = 这一步让{ opponent }能同时制造两个威胁，而一步只能堵住一个。
fault-missed-fork =
    .headline = { mover }错过了双杀
    .summary = 换一种走法，就能同时形成两个威胁，而{ opponent }只能堵住一个。
fault-unexplained =
    .headline = { mover }本来有更好的走法
    .summary = 要过很多步，才看得出差别。
headline-let-a-win-go = 这一步让{ mover }丢了到手的胜利

## Wrong tries in a lesson or a puzzle

miss-wrong-board =
    .headline = 这样会把{ opponent }送到别处
    .summary = 看箭头，就知道这一格指向哪里。哪一格指向{ the-board }呢？
miss-too-slow =
    .headline = { opponent }能逃掉
    .summary = { opponent }这样应对之后，{ mover }就来不及获胜了。

## Good moves

merit-sound =
    .headline = 稳当的一步
    .summary = 就算遇上最好的应对，{ this-move }也顶得住。
    .idea = 这里没有什么窍门。每种走法都想一想：{ opponent }接下来能怎么下？
merit-only-move =
    .headline = 唯一的走法
    .summary = 没有别的地方可下了。
    .idea = 你只有一种走法。
merit-plays-on =
    .headline = 坚持下去
    .summary = 如果双方都不出错，这一局怎么下都会输。不过，{ opponent }还得找到赢的办法才行。
    .idea = 不管你怎么下，{ opponent }都有必胜的走法。坚持下去吧，谁都可能失误。
merit-centre =
    .headline = 最强的格子
    .summary = { this-move }占住了中央格，有四条能获胜的线经过它。
    .idea = 经过哪一格的线最多？
merit-safe =
    .headline = 安全的一步
    .summary = { this-move }把{ opponent }送到{ the-board }，{ opponent }在那里什么也拿不到。
    .idea = 找一步棋，把{ opponent }送到什么也拿不到的棋盘。
merit-sends-to-fresh-board =
    .headline = 把{ opponent }送到这里不要紧
    .summary = { this-move }把{ opponent }送到{ the-board }，那里还没有{ opponent }的棋子。
    .idea = 哪个棋盘里还没有{ opponent }的棋子？找一步棋，把{ opponent }送过去。
merit-sends-to-dead-board =
    .headline = 把{ opponent }送到这里不要紧
    .summary = { this-move }把{ opponent }送到{ the-board }。经过那里的每条线上，都有{ opponent }拿不到的棋盘。
    .idea = 有一个棋盘，{ opponent }已经没法用它连线了。把{ opponent }送到那里去。
merit-pays-the-price =
    .headline = 值得付出的代价
    .summary =
        { $board ->
            [0] { this-move }给了{ opponent }一次自由落子。这通常不是好事，但在这里很值得。
           *[other] { this-move }把{ the-board }让给{ opponent }。这通常不是好事，但在这里很值得。
        }
    .idea = 这里值得给{ opponent }一点好处。你舍得让出什么？
merit-pair =
    .headline = { mover }制造了威胁
    .summary =
        { $board ->
            [0] { this-move }下出了二连，{ opponent }必须去堵。
           *[other] { this-move }在{ the-board }下出了二连。
        }
    .idea =
        { $board ->
            [0] 制造一个威胁，让{ opponent }不得不堵。
           *[other] 下出二连，让{ opponent }不能放心地把你送回来。
        }
merit-blocks =
    .headline = { mover }堵得正及时
    .summary =
        { $board ->
            [0] { this-move }堵住了{ opponent }的二连。
           *[other] { this-move }堵住了{ opponent }在{ the-board }的二连。
        }
    .idea = { opponent }有二连了。趁还来得及，快堵住它。
merit-takes =
    .headline =
        { $board ->
            [5] { mover }拿下了中央棋盘
           *[other] { mover }拿下了一个棋盘
        }
    .summary = { this-move }拿下了{ the-board }。
    .idea = 有一个棋盘正等着你去拿。
merit-only-safe-move =
    .headline = { mover }找到了唯一安全的走法
    .summary = 其他走法都会让{ opponent }拿下棋盘或者自由落子。
    .idea = 只有一种走法，既不让{ opponent }拿下棋盘，也不让{ opponent }自由落子。
merit-trap =
    .headline = { mover }设下了陷阱
    .summary = { this-move }让{ opponent }没有安全的走法：不是丢一个棋盘，就是让出一次自由落子。
    .idea = 把{ opponent }送到一个怎么下都会给你好处的地方。
merit-bait =
    .headline = { mover }抛出了诱饵
    .summary =
        { $prize ->
            [free_move] { this-move }把{ the-board }让给{ opponent }。可要是{ opponent }真拿了，{ mover }就能自由落子。
           *[board] { this-move }把{ the-board }让给{ opponent }。可要是{ opponent }真拿了，{ mover }也能换来一个棋盘。
        }
    .idea = 让一个棋盘给{ opponent }。{ opponent }拿下它时，会把你送到哪里？
merit-sacrifice =
    .headline = { mover }用一个棋盘换来了另一个
    .summary = { this-move }让出一个棋盘，很快就能换来{ the-board }。
    .idea = 让{ opponent }拿一个棋盘，再看看{ opponent }接下来只能把你送到哪里。
merit-only-defence =
    .headline = { mover }找到了唯一的防守办法
    .summary = 其他走法都会让{ opponent }马上获胜。
    .idea = 小心：除了一种走法，其他的都会让{ opponent }马上获胜。
merit-fork =
    .headline = { mover }下出了双杀
    .summary = { this-move }同时制造了两个威胁，{ opponent }只能堵住一个。
    .idea = 你可以同时制造两个威胁。
merit-forces-win =
    .headline = { mover }找到了必胜的走法
    .summary = { this-move }锁定了胜利。{ opponent }很快就不得不让{ mover }拿下{ the-board }。
    .idea = 你有必胜的走法。把{ opponent }送到哪里，{ opponent }就会渐渐没有安全的走法？
merit-wins =
    .headline = 制胜的一步
    .summary = { this-move }赢下了这一局。
    .idea = 你这一步就能赢下这一局。
hint-look-at = 看看{ the-board }。

## A line of play, a move at a time

bind-only-move = 只有一种走法。
bind-all-lose = 怎么下都会输。
bind-no-safe-move = 没有安全的走法。
no-deed = { mover }下在这里。
deed-pair = { mover }下出二连。
deed-block = { mover }堵住二连。
deed-fork = { mover }同时制造两个威胁。
deed-take = { mover }拿下{ the-board }。
deed-win = { mover }赢下这一局。
sending-to = { sender }把{ opponent }送到{ the-board }。
sending-kept = { sender }把{ opponent }留在同一个棋盘。
sending-anywhere = { sender }把{ opponent }送到已结束的棋盘，{ opponent }可以自由落子。

## The fuller text

detail-move = 这一步是{ $move }。
detail-played = { mover }下在了{ $move }。
detail-line = { $move }之后，接下来很可能是{ $rest }。
detail-chances = 这样一来，{ mover }的胜率从大约{ $before }%降到了{ $after }%。
detail-had-a-win =
    { $moves ->
        [0] 在这之前，{ mover }有必胜的走法。
        [1] 在这之前，{ mover }可以马上获胜。
       *[other] 在这之前，{ mover }有必胜的走法，{ $moves }步就能赢。
    }
detail-had-a-draw = 在这之前，{ mover }可以守住平局。
detail-win =
    { $moves ->
        [0] 这样一来，{ mover }就有必胜的走法。
       *[other] 这样一来，{ mover }就有必胜的走法，{ $moves }步就能赢。
    }
detail-draw = 现在，如果双方都不出错，就是平局。
detail-loss =
    { $moves ->
        [0] 现在{ opponent }有必胜的走法。
        [1] 现在{ opponent }可以马上获胜。
       *[other] 现在{ opponent }有必胜的走法，{ $moves }步就能赢。
    }
detail-better = 更好的走法是{ $move }。

## Habits

habit-sending =
    .headline = 先看去向，再落子
    .summary =
        { $reason ->
            [allowed_pair] 把对手送到下不出二连的棋盘，或者对手用不着的棋盘。
            [sent_to_head_start] 看看你这一步指向的棋盘。如果对手在那里领先，就把对手送到别处。
            [allowed_block] 你有二连的棋盘，别让对手进去。
            [bad_trade] 拿下棋盘之前，先看那一格会把对手送到哪里。对手可能会拿到更有用的棋盘。
           *[other] 看看你这一步指向的棋盘。如果对手在那里有二连，就另找一个更好的格子。
        }
habit-free-moves =
    .headline = 当心自由落子
    .summary = 格子要是指向已结束的棋盘，对手就下哪里都行了。先把别的格子都想一遍。
habit-defence =
    .headline = 挡住对手的威胁
    .summary =
        { $reason ->
            [missed_block] 先别急着进攻，找找对手的二连，把第三格堵上。
           *[other] 找出对手一拿下就能获胜的棋盘，千万别把对手送过去。
        }
habit-chances =
    .headline = 寻找自己的机会
    .summary =
        { $reason ->
            [missed_pair] 把你能下的棋盘都看一遍。能在那里下出二连吗？
            [wasted_mark] 要选还能帮你凑成三连的格子。
           *[other] 每次落子之前，先看看能不能马上凑成三连。
        }
habit-lines =
    .headline = 想着大棋盘上的线
    .summary =
        { $reason ->
            [took_dead_board] 拿下一个棋盘之前，先看它还能不能帮你连成一线。
            [missed_dead_board] 哪些棋盘已经不能帮对手连线了？就把对手送到那里。
            [ended_level] 结束一个棋盘之前，先看看这对整局棋有什么影响。
            [ended_behind] 结束最后一个棋盘之前，先数数谁拿下的更多。
           *[other] 比一比你能把对手送去的几个棋盘，挑对手最难用来连线的那个。
        }
habit-safe-moves =
    .headline = 也想想你的下一步
    .summary =
        { $reason ->
            [forced_to_send] 下了不丢棋盘，也不让对手自由落子，这一格才安全。快结束时，别让对手把你送到没有安全格子的棋盘。
            [free_move_later] 看看对手接下来能把你送到哪里。要是那里的空格大多指向已结束的棋盘，就要避开。
           *[other] 想想对手接下来能把你送到哪里。如果那里每一格都会让你吃亏，就换一种走法。
        }
habit-traps =
    .headline = 不给对手留安全的走法
    .summary =
        { $reason ->
            [missed_board_later] 找自己的机会时，也要往后想两步。对手的下一步，会不会把你送到你有二连的棋盘？
           *[other] 找一个空格很少的棋盘。如果每个空格都指向已结束的棋盘，或者你有二连的棋盘，就把对手送过去。
        }
habit-sacrifices =
    .headline = 寻找划算的交换
    .summary =
        { $reason ->
            [missed_bait] 看看对手凑成三连的那一格指向哪里。如果你接着能拿下更需要的棋盘，就让对手拿吧。
           *[other] 如果每种安全的走法都会很快让你没路可走，不如现在吃点小亏，保住你需要的棋盘。
        }
habit-threats =
    .headline = 数一数威胁
    .summary = 先堵住二连。再找找有没有哪一格能同时制造两个威胁，自己的和对手的都要看。
