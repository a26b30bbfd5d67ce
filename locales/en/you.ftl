### You: how far the player has come.

you-failed = Your progress could not be loaded.
you-with-account = Your progress follows your account.
you-without-account = Your progress is kept in this browser.
you-sign-in = Keep it in an account

## Opponents

you-opponents = Opponents
you-opponents-summary = { $beaten } of 10 beaten · { $stars } of { $most } stars
you-to-opponents = Choose one

## Mistakes

you-habits = Mistakes
you-habits-summary = What the coach finds in your games
you-exercises =
    { $learned ->
        [0] { $open } in practice
       *[other] { $open } in practice · { $learned } learned for good
    }
you-to-mistakes = Retry them
you-habits-too-few = After { $needed } reviewed games, you will see here which kinds of mistake are growing rarer.
you-habits-so-far = { $count } of { $needed }
you-habits-none = The coach has found no mistake of any one kind in your latest games.
you-habits-key = Your last { $half } reviewed games, against the { $half } before them.
you-habit-rarer = Growing rarer
you-habit-earlier = { $count } before
you-habit-lately = { $count } lately
you-habit =
    { $habit ->
        [sending] Sending to the wrong board
        [free_moves] Giving away free moves
        [defence] Overlooking threats
        [chances] Missing your chances
        [lines] Losing sight of big lines
        [safe_moves] Running out of safe moves
        [traps] Missing a trap to set
        [sacrifices] Playing too safe
       *[other] Other mistakes
    }

## Ratings

you-puzzles = Puzzles
you-puzzles-summary = Your rating after each puzzle
you-to-puzzles = Solve one
you-daily-streak = { $days } days running
you-best-run = Best streak: { $run } in a row
you-no-puzzles = Your rating will be drawn here, after your first few puzzles.
you-puzzles-earlier = Your rating is { $rating }.
you-online = Online
you-online-summary = Your rating after each rated game
you-to-profile = Your profile
you-online-away = Your online rating will be here when the server is in reach.

## Games

you-games = Games
you-games-summary = The latest that you played
you-to-games = All games
you-record = Lately: { $won } won, { $drawn } drawn, { $lost } lost
