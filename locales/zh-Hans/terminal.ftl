terminal-accuracy = { $player }：准确率{ $percent }%
terminal-no-moves = { $player }：没有落子
terminal-decided = 决定输赢的一步是{ $move }：{ $headline }
terminal-habit = 要练的习惯：{ $headline }
terminal-book-left = 开局：{ $name }。从{ $move }起走出新路
terminal-book-all = 开局：{ $name }。每一步都在开局库里
terminal-mistake =
    { $move }：{ $judgement ->
        [blunder] 大失误
        [mistake] 失误
       *[inaccuracy] 小失误
    }{ $weight ->
        [turning] ，是一个转折点
       *[other] {""}
    }。{ $mark }的胜率从{ $before }%变为{ $after }%。
