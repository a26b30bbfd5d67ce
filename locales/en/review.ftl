### The review of a game. A $mark is "X" or "O", and a $move is such as "5-3".

review-title = Review
review-to-game = Back to the game

## While the coach works

review-reading = Going through the game…
review-working = Reviewing
review-method = The coach compares every move with the best one.
review-stopped = The review was cut short

## The graph

review-you = You
review-unnamed-x = Crosses
review-unnamed-o = Noughts
review-accuracy = accuracy
review-chances = Winning chances
review-chances-at =
    { $ply ->
        [0] Start: X { $x }%, O { $o }%
       *[other] Move { $ply }: X { $x }%, O { $o }%
    }

## The summary

review-end =
    { $plies ->
        [one] The game after { $plies } move
       *[other] The game after { $plies } moves
    }
review-turning-points =
    { $count ->
        [one] The turning point
       *[other] The turning points
    }
review-steady = A steady game
review-steady-detail = No single move turned it.
review-count-blunder =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-count-mistake =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-count-inaccuracy =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-no-mistakes = No mistakes

## One move

review-start = The start
review-how-to-step = Step through the moves, or drag along the graph. Its dots are the mistakes.
review-verdict =
    { $verdict ->
        [blunder] { $move } is a blunder
        [mistake] { $move } is a mistake
        [inaccuracy] { $move } is an inaccuracy
        [best] { $move } is best
       *[fine] { $move } is fine
    }
# What a position was worth to the mover before and after a move: "64% → Lost".
review-swing = { $before } → { $after }
review-proven =
    { $proof ->
        [win] Won
        [loss] Lost
       *[draw] Drawn
    }
review-sound-move =
    { $who ->
        [you] You played { $move }. { review-prospects }
       *[other] { $name } played { $move }. { review-prospects }
    }
review-prospects =
    { $proof ->
        [win] With best play { $mark } wins from here.
        [loss] With best play { $mark } loses from here.
        [draw] With best play the game is a draw.
       *[none] { $mark }’s winning chances are about { $percent }%.
    }
# Written on a cell, so it must be short.
review-best-cell = Best
review-show-consequence = What follows
review-show-better = Better move
review-showing-consequence = What that move allows
review-showing-better = What the better move leads to

## The ways on

review-first-mistake = First mistake
review-next-mistake = Next mistake
review-step-through = Step through
review-summary = Summary
review-analyse-here = Analyse this position

## A second try

review-find-better = Find a better move
review-retry = In the game { $mark } played { $move }. What would you play now?
review-back = Back
