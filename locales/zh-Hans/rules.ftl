guide-title = 怎么玩
guide-intro = 终极版是在一局大井字棋里套着九局小井字棋。再加一条特别的规则，玩起来就大不一样了。

guide-title-send = 格子决定对手的棋盘
guide-text-send = 你下在哪一格，对手就必须下在对应的棋盘。图里O下在了左上格，所以X必须下在左上棋盘。
guide-title-win = 三子连成一线，拿下棋盘
guide-text-win = 在小棋盘里连成一线，它就归你了。下满了还没人连成线的棋盘是平局，不归任何一方。
guide-title-free = 棋盘已结束，就能自由落子
guide-text-free = 谁被送到已被拿下或已下满的棋盘，谁就可以任选一个可下的棋盘。这可是一份大礼，别轻易给出去。
guide-title-line = 三个棋盘连成一线，赢下对局
guide-text-line = 横着、竖着、斜着都可以。如果所有棋盘都结束了，还没人连成线，这一局就是平局。

guide-variants = 其他玩法
guide-variant-most-boards = 和上面一样，但如果所有棋盘都结束了还没人连成线，棋盘多的一方获胜。一样多就是平局。
guide-variant-open-boards = 最早的纸笔玩法。被拿下的棋盘还能接着下，直到下满为止，而且一直归先拿下它的一方。
guide-variant-classic = 人人都会的玩法：一个棋盘，三子连成一线。第10级的电脑玩这个从来不输。

guide-keyboard = 用键盘玩
guide-keys = 按Tab键选中棋盘，用方向键移动，按回车键落子。没选中棋盘时，按左右键可以一步一步查看走法。
