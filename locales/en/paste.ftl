### Reading games from a text or from files.

paste-title = Paste anything
paste-intro = A game or a position from any site or program, spelled any way. Or drop files here, up to 1{ "\u00A0" }MB each.
paste-box = A game or a position
paste-example =
    1. 5-5 5-1 2. 1-4 4-7

    e5 d6 a8 a4

    C/C C/NW NW/W W/SW
paste-spelling = Spelling
paste-spelling-any = Work it out
paste-spelling-record = Record: 5-3
paste-spelling-algebraic = Algebraic: f6
paste-spelling-letters = Letters: ec
paste-spelling-compass = Compass: C/NE
paste-spelling-codingame = CodinGame: 3 5
paste-spelling-index = Index: X38
paste-any-rules = As the text says
paste-choose-file = Choose a file
paste-read = Read it

## What could not be read

paste-text-failed = That could not be read
paste-file-failed = “{ $file }” could not be read
paste-too-large = That is over 1 MB. Take a part of it, or use the command “ninefold convert”.
paste-not-opened = The browser could not open it. It may be a folder.
paste-too-many-files = That is { $count } files. Take at most { $most } at a time.
paste-left-out =
    { $count ->
        [one] { $count } game could not be read.
       *[other] { $count } games could not be read.
    }
paste-more-left-out = And { $count } more.

## What was found

paste-found-links =
    { $count ->
        [one] Found a link to a game
       *[other] Found { $count } links to games
    }
paste-open-link = Open the game in line { $line }
paste-more-links =
    { $count ->
        [one] There is { $count } more link. Paste it by itself to open it.
       *[other] There are { $count } more links. Paste fewer at a time to open them.
    }
paste-found-games =
    { $count ->
        [one] Found { $count } game
       *[other] Found { $count } games
    }
paste-found-games-in-file =
    { $count ->
        [one] Found { $count } game in “{ $file }”
       *[other] Found { $count } games in “{ $file }”
    }
paste-found-positions =
    { $count ->
        [one] Found { $count } position
       *[other] Found { $count } positions
    }
paste-found-positions-in-file =
    { $count ->
        [one] Found { $count } position in “{ $file }”
       *[other] Found { $count } positions in “{ $file }”
    }
paste-game = A game
paste-position = A position
paste-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
paste-result =
    { $result ->
        [x] X won
        [o] O won
       *[draw] a draw
    }
paste-more = Show more
