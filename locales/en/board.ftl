### The board and the list of moves. A $place is one of the names in board-place, and a $move is such as "5-3".

# Each must fit after "board" and after "cell" as it is. The coach and the refusals use the same words.
board-place =
    { $number ->
        [1] top left
        [2] top middle
        [3] top right
        [4] middle left
       *[5] centre
        [6] middle right
        [7] bottom left
        [8] bottom middle
        [9] bottom right
    }

## For a screen reader

board-picture = Board
board-keys = Board. Arrow keys move between cells, and Enter plays.
board-small =
    { $owner ->
        [x] { $place } board, won by X
        [o] { $place } board, won by O
        [draw] { $place } board, drawn
       *[none] { $place } board
    }
board-small-in-play = { board-small }, in play
board-cell =
    { $mark ->
        [x] { $move }, { $place }, X
        [o] { $move }, { $place }, O
       *[none] { $move }, { $place }, empty
    }
board-cell-labelled = { board-cell }, { $label }

## Why a cell cannot be played

board-taken = That cell is taken
board-closed = The { $place } board is finished
board-elsewhere = Not there: play in the { $place } board
board-game-over = This game is over

## The list of moves

moves-title = Moves
moves-none = No moves yet
moves-first = First position
moves-previous = Previous move
moves-next = Next move
moves-last = Latest position
