### Puzzles to print.

worksheet-title = Find the win
worksheet-instructions = Draw the first move. The cell that you take picks the board where the other side must play.
worksheet-failed = The puzzles could not be loaded.
worksheet-grades = How hard
worksheet-grade =
    { $grade ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
    }
worksheet-others = Other puzzles
worksheet-name = Name:
worksheet-puzzle = { $number }. { $goal }
worksheet-plays-in = { $mark } plays in the { $place } board.
worksheet-plays-anywhere = { $mark } may play in any open board.
worksheet-answers = Answers
worksheet-answer =
    The { $cell } cell of the { $board } board. { $moves ->
        [one] { $others ->
            [0] That wins at once.
            [one] That wins at once, and so does the other cell with a 1.
           *[other] That wins at once, and so do the other cells with a 1.
        }
       *[other] The numbers show how it goes on.
    }
