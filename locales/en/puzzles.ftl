### Puzzles. A $mark is "X" or "O", and a $move is such as "5-3".

puzzle-title = Puzzles
puzzle-daily = Puzzle of the day
puzzle-failed = The puzzle could not be loaded.
puzzle-your-rating = Your rating
puzzle-rating-gain = +{ $points }
puzzle-rating-loss = −{ $points }
puzzle-difficulty = Rated { $rating }

## Solving

puzzle-goal = { $mark } wins in { $moves }
puzzle-task =
    { $moves ->
        [1] You are { $mark }. Find the move that wins the game.
       *[other] You are { $mark }. Win the game in { $moves } moves, whatever the answer.
    }
puzzle-keep-going = Right! Keep going
puzzle-reply =
    { $moves ->
        [1] The answer is { $move }. Now win the game.
       *[other] The answer is { $move }. { $moves } more moves to win.
    }
puzzle-hint = Hint
# $place is such as "top left".
puzzle-hint-board = The game can end in the { $place } board.
puzzle-show-solution = Show solution
puzzle-solved = Solved!
puzzle-solution = The solution
puzzle-solution-moves = { $moves }.
puzzle-next = Next puzzle
# A theme or a rule set, and a sentence that explains it.
puzzle-definition = { $name }: { $explanation }

## Themes

puzzle-theme = Theme
puzzle-theme-any = A bit of everything
puzzle-theme-finish = Win in one
puzzle-idea-finish = One move ends the game.
puzzle-theme-free-move = Free move
puzzle-idea-free-move = Earn a free move, then use it.
puzzle-theme-sacrifice = Sacrifice
puzzle-idea-sacrifice = Let them have a board.
puzzle-theme-double-threat = Double threat
puzzle-idea-double-threat = Make two boards that would each win the game.
puzzle-theme-no-safe-move = No safe move
puzzle-idea-no-safe-move = Leave them only moves that send you to a win.
puzzle-theme-quiet-move = Quiet move
puzzle-idea-quiet-move = The first move takes no board.
puzzle-theme-board-count = Board count
puzzle-idea-board-count = More boards is enough: no line is needed.
