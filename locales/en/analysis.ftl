### The analysis board, and the editor that sets up a position for it.

analysis-title = Analysis
analysis-empty-board = Start from an empty board
analysis-failed = The position could not be analysed.
analysis-chances = Winning chances: X { $x }%, O { $o }%

## The engine's values. $moves is how many moves a proven win or loss takes.

analysis-best-moves = Best moves
analysis-openings = Openings
analysis-engine = Show the engine’s values
analysis-no-moves = none are left
analysis-all-proven = proven
analysis-depth = depth { $depth }
analysis-depth-so-far = depth { $depth }…
analysis-proven =
    { $proof ->
        [win] Wins
        [loss] Loses
       *[draw] Draw
    }
analysis-proven-in =
    { $proof ->
        [win] Wins in { $moves }
        [loss] Loses in { $moves }
       *[draw] Draw in { $moves }
    }
# Written on a cell, so it must be short.
analysis-proven-in-short =
    { $proof ->
        [win] W{ $moves }
        [loss] L{ $moves }
       *[draw] D{ $moves }
    }
analysis-legend = Each cell shows the mover’s winning chances.
analysis-legend-proven = W3 wins in 3 moves, and L3 loses in 3.

## Variations

analysis-variations = Variations
analysis-main-line = Main line
analysis-all-lines = All lines
analysis-promote-variation = Promote this variation
analysis-delete-variation = Delete this variation
# $move is such as "3. 5-1", here and below.
analysis-delete-question = Delete { $move }?
analysis-delete-detail =
    { $others ->
        [0] Any notes on it go too.
        [one] The move after it goes too, and so do any notes on them.
       *[other] The { $others } moves after it go too, and so do any notes on them.
    }
analysis-delete = Delete

## Comments and arrows

analysis-annotate = Comment or draw
analysis-stop-annotating = Stop commenting
analysis-comment = Comment
analysis-comment-on = Comment on { $move }
analysis-comment-on-start = Comment on the start
analysis-draw = Arrows
analysis-draw-start = Drag, or tap where an arrow starts
analysis-draw-end = Tap its end, or the same cell for a ring
analysis-erase-arrows = Erase all
analysis-too-many-arrows = A position may have at most { $most } arrows.
analysis-delete-move = Delete move
analysis-done = Done
analysis-arrow = An arrow from { $from } to { $to }.
analysis-ring = A ring around { $cell }.

## Tools

analysis-set-up = Set up
analysis-paste = Paste
analysis-share = Share
analysis-shared-question = What would you play?
analysis-position = Position as text
analysis-play-from-here = Play from here
analysis-play = Play

## The editor

editor-title = Set up a position
editor-how = Tap a cell for X, again for O, again to clear.
editor-ready = This position is ready to analyse.
editor-failed = The position could not be checked.
editor-turn = To move
editor-forced = Play in
# $place is such as "top left".
editor-board = The { $place } board
editor-any-board = Any open board
editor-clear = Clear the board
