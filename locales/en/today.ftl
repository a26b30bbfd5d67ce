### Today, the first screen for someone who returns. It offers, and never reproaches.

today-title = Today
today-new-game = New game
today-streak =
    { $days ->
        [0] A streak begins with any day
        [one] 1 day so far
       *[other] { $days } days running
    }

## What a tap on a card does

today-verb-resume = Resume
today-verb-review = Review
today-verb-open = Open
today-verb-read = Read
today-verb-play = Play
today-verb-solve = Solve
today-verb-retry = Retry

## Games

today-games = Your games
today-resume = Back to your game
today-also = Also in play
today-last-game = Your last game
# Above the result of a slow game.
today-ended = While you were away
today-your-move = Your move
today-their-move = { $name } to move
today-waiting = Waiting for an opponent
today-against = Against { $name }
today-between = { $first } and { $second }
today-challenge = A challenge from
today-tournament = Your tournament
today-tournament-status =
    { $status ->
        [waiting] Starting soon
       *[playing] On now
    }
today-cut = No connection
today-cut-title = Online games are waiting
today-cut-detail = They show once you are back online
today-no-game = Before your first game
today-rules = How to play
today-rules-detail = The rules in a minute

## The next opponent

today-opponent-unknown = Next opponent
today-opponent = Next opponent, level { $level }
today-all-stars = You have every star
today-play-opponent = Play { $name }

## The puzzle of the day

today-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
today-puzzle = Puzzle of the day
today-solved = Solved

## The player's own mistakes

today-mistakes-label = From your own games
today-mistakes =
    { $count ->
        [one] 1 mistake to retry
       *[other] { $count } mistakes to retry
    }
# $habit is the kind that most of them are of, if there is one.
today-mistakes-detail =
    { $habit ->
        [sending] Mostly about where you send
        [free_moves] Mostly about free moves
        [defence] Mostly about defence
        [chances] Mostly chances to take
        [lines] Mostly about big lines
        [safe_moves] Mostly about safe moves
        [traps] Mostly traps that you missed
        [sacrifices] Mostly moves that were too safe
       *[other] Find the better move
    }
today-mistakes-done = Done for today
today-mistakes-done-detail = There are more, if you feel like it
