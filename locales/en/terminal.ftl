### What `ninefold review` prints for people. A $mark is "X" or "O", and a $move is such as "12. 5-3".

# $player is a mark, or such as "X (Ada)".
terminal-accuracy = { $player }: accuracy { $percent }%
terminal-no-moves = { $player }: no moves
terminal-decided = Decided by { $move }: { $headline }
terminal-habit = To work on: { $headline }
terminal-book-left = Opening: { $name }. New ground from { $move }
terminal-book-all = Opening: { $name }. Every move is in the book
terminal-mistake =
    { $move }: { $judgement ->
        [blunder] Blunder
        [mistake] Mistake
       *[inaccuracy] Inaccuracy
    }{ $weight ->
        [turning] , a turning point
       *[other] {""}
    }. { $mark }'s chances go from { $before }% to { $after }%.
