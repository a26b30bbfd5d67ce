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

## The story

review-decisive = The move that decided it
review-turning-point = The turning point
review-first-slip = Where it began to slip
review-your-best = Your best moment
review-best = The best moment
review-mistake = A costly move
review-earlier-mistake = Earlier: a costly move
review-stop = { $number } of { $stops }
review-previous-moment = Previous moment
review-next-moment = Next moment
# The key to a picture. Up to three of these share a line on a phone.
review-legend-move =
    { $who ->
        [you] Your move
        [them] Their move
       *[other] { $mark }’s move
    }
review-legend-free-move =
    { $who ->
        [you] Your free move
        [them] Their free move
       *[other] { $mark }’s free move
    }
review-legend-threat = Could follow
review-legend-bait =
    { $who ->
        [you] Your winning cell
        [them] Their winning cell
       *[other] { $mark }’s winning cell
    }
review-legend-line =
    { $who ->
        [you] Your line
        [them] Their line
       *[other] { $mark }’s line
    }
# $habit is such as "Look before you send".
review-next-time = Next time: { $habit }
review-their-lesson = The lesson in it: { $habit }

## The story's ending

review-end =
    { $plies ->
        [one] The game after { $plies } move
       *[other] The game after { $plies } moves
    }
review-won =
    { $who ->
        [you] You won
       *[other] { $name } won
    }
review-too-soon =
    { $who ->
        [you] You gave up too soon
       *[other] { $name } gave up too soon
    }
review-too-soon-detail =
    { $who ->
        [you] Your chances were still about { $percent }%. Next time, play on!
       *[other] { $name }’s chances were still about { $percent }%. It was worth playing on.
    }
review-ending = What to take with you
review-habit-count =
    { $count ->
        [one] This habit would have prevented one bad move in this game.
       *[other] This habit would have prevented { $count } bad moves in this game.
    }
review-steady = No mistakes
review-steady-yours = The coach found nothing to correct in your play.
review-steady-detail = The coach found nothing to correct on either side.
review-short = Not much to tell yet
review-short-detail = There are too few moves for a story.
review-no-habit = No one habit stands out
review-no-habit-detail = No mistake was of a plain kind. They are all marked among the moves.
review-lesson = Take the lesson
review-all-moves = All moves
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
review-best-move = The best move
review-no-blame = Nothing to correct
review-judgement =
    { $judgement ->
        [blunder] A blunder
        [mistake] A mistake
       *[inaccuracy] An inaccuracy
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
        [win] With best play, that wins.
        [loss] With best play, the game is lost from here.
        [draw] With best play the game is a draw.
       *[none] That leaves winning chances of about { $percent }%.
    }
review-better = This was better
review-show-better = Better move
review-showing-consequence = How it may go on. Tap a step to see it.
review-showing-better = The better move has a green frame.
review-showing-better-of-any = Any board was open. The green move was better.

## The ways on

review-next = Next
review-next-mistake = Next mistake
review-story = The story
review-analyse-here = Analyse this position

## A second try

review-judging = Let me look at that…
review-find-better = Find a better move
review-retry = The red cell was played in the game. What would you play now?
review-back = Back

## The opening. Its name stands above. $known is the number of moves that the book knows, and is at least 3.

review-book-left = { $move } broke new ground after { $known } book moves.
review-book-all = Every move is in the opening book.
