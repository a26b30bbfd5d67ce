### What the study screens share. A $mark is "X" or "O", and a $move is such as "5-3".

coach-refused = That cannot be shown
coach-game-over = The game is over
coach-result =
    { $result ->
        [x] X has won
        [o] O has won
       *[draw] The game is drawn
    }
coach-right = Well played
coach-what-follows = What that move leads to
coach-try-again = Try again
coach-show-me = Show me
# Written on a cell, so it must be short.
coach-here = Here
# For a screen reader, where others see a marked cell.
coach-hinted-move = The move is { $move }.
coach-why = Why?
coach-less = Less
coach-analyse = Analyse
coach-back-to-analysis = Back to the analysis
coach-review = Review
coach-percent = { NUMBER($percent, maximumFractionDigits: 0) }%
coach-position-failed = The position could not be loaded.
