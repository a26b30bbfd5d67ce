### What a game is played under: its rules, its clock and the computer's level.

terms-rules-name =
    { $rules ->
       *[standard] Ultimate
        [most-boards] Most boards
        [open-boards] Open boards
        [classic] Classic
    }
terms-rules-summary =
    { $rules ->
       *[standard] Win three small boards in a line.
        [most-boards] With no line, more boards wins.
        [open-boards] Won boards stay in play until full.
        [classic] One board, three in a row.
    }
terms-rated = rated
terms-days =
    { $days ->
        [one] 1 day a move
       *[other] { $days } days a move
    }

## The computer

terms-level-name =
    { $level ->
        [1] Duckling
        [2] Rabbit
        [3] Squirrel
        [4] Otter
        [5] Fox
        [6] Owl
        [7] Wolf
        [8] Tiger
        [9] Dragon
       *[10] Sphinx
    }
terms-level-number = Level { $level }
terms-level-title = { terms-level-name }, level { $level }
# How a level plays Ultimate. `crates/engine/tests/habits.rs` shows that each is true.
terms-level-habit =
    { $level ->
        [1] Plays almost at random
        [2] Hops in without looking
        [3] Grabs boards it should leave
        [4] Can fall for a two-move trap
        [5] Sees two-move traps coming
        [6] Spots a win three moves off
        [7] Sniffs out three-move traps
        [8] Seldom lets a win slip
        [9] Hardly ever takes the bait
       *[10] Plays endings perfectly
    }
