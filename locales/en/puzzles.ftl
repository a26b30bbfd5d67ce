### Puzzles. The player's $mark and their $opponent are "X" or "O".

puzzle-title = Puzzles
puzzle-daily = Puzzle of the day
puzzle-failed = The puzzle could not be loaded.
puzzle-your-rating = Your rating
puzzle-rating-gain = +{ $points }
puzzle-rating-loss = −{ $points }
puzzle-difficulty = Rated { $rating }

## Solving

puzzle-goal =
    { $kind ->
        [draw] Hold the draw
        [safe-move] Find the only safe move
        [strong-move] Find the strong move
       *[win] { $mark } wins in { $moves }
    }
puzzle-task =
    { $kind ->
        [draw] You are { $mark }. One move saves the game. Every other loses.
        [safe-move] You are { $mark }, and { $opponent } is close to winning. Every move but one loses the game.
        [strong-move] You are { $mark }. Take your time: one move is much better than the rest.
       *[win]
            { $moves ->
                [1] You are { $mark }. Find the move that wins the game.
               *[other] You are { $mark }. Win the game in { $moves } moves, whatever { $opponent } does.
            }
    }
puzzle-keep-going = Right! Keep going
puzzle-reply =
    { $moves ->
        [1] { $opponent } replied here. Finish it.
       *[other] { $opponent } replied here. You have { $moves } more moves to win.
    }
puzzle-now-lost = Now { $opponent } can force a win.
puzzle-hint = Hint
# $place is such as "top left".
puzzle-hint-board = The game can end in the { $place } board.
puzzle-hint-cells = It is one of the marked cells. Where does each send { $opponent }, and what could { $opponent } do there?
puzzle-show-solution = Show solution
puzzle-solved = Solved!
puzzle-solution = The solution
# $cell and $board are such as "top left". $plies is how many moves the board shows.
puzzle-solution-move =
    { $plies ->
        [1] Play the { $cell } cell of the { $board } board.
       *[other] Start in the { $board } board, and follow the numbers.
    }
puzzle-point =
    { $kind ->
        [draw] That holds the draw. After any other move, { $opponent } can force a win.
        [safe-move] That is safe. After any other move, { $opponent } wins within three turns.
        [strong-move] No other move comes close.
       *[win] { $opponent } has no defence.
    }
puzzle-point-of-theme =
    { $theme ->
        [free-move] { $opponent } has to give you a free move, and that decides it.
        [sacrifice] { $opponent } gets a board, and you get the game.
        [double-threat] Two boards would each win for you, and { $opponent } cannot guard both.
        [no-safe-move] In the end, every move of { $opponent }’s lets you win.
        [quiet-move] The first move takes no board, yet leaves { $opponent } no defence.
        [board-count] No line is needed: you have more boards than { $opponent }.
       *[finish] That move ends the game.
    }
puzzle-next = Next puzzle
# A rule set, and a sentence that explains it.
puzzle-definition = { $name }: { $explanation }

## The puzzle of the day

puzzle-daily-link = Daily
puzzle-daily-link-done = Daily, solved today
# After the solution has been shown.
puzzle-daily-open = Play it yourself, and the day counts.
puzzle-play-it = Play it yourself
puzzle-daily-done =
    { $days ->
        [0] That day’s puzzle is done. A new one is waiting.
        [1] Today’s puzzle is done. There is a new one tomorrow.
       *[other] That makes { $days } days running. There is a new one tomorrow.
    }

## Streak

puzzle-streak = Streak
puzzle-streak-best = Your best: { $best }
puzzle-streak-rules = The puzzles grow harder. One miss ends the streak.
puzzle-streak-to-go = Solve { $more } more to beat your best.
puzzle-streak-record = Your best streak yet. Keep going!
puzzle-streak-over = The streak is over.
puzzle-streak-over-record = The streak ends here: your best yet!
puzzle-streak-perfect = You solved every one. A perfect streak!
puzzle-streak-missed = This one ended the streak
puzzle-streak-missed-text = See how it is done, or start again.
puzzle-streak-give-up = Give up
puzzle-streak-again = New streak

## Kinds and themes

puzzle-theme = Theme
puzzle-theme-any = A bit of everything
puzzle-theme-win = Forced wins
puzzle-theme-draw = Hold the draw
puzzle-theme-safe-move = Only safe move
puzzle-theme-strong-move = Strong move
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
