### The opening explorer. The names of openings are in opening-names.ftl. A $mark is "X" or "O".

openings-title = Openings
openings-back-to-review = Back to the review
openings-rules = Rules
openings-failed = The opening book could not be loaded.
openings-from-the-start = Start from the first move
openings-first-move = The first move
openings-estimates = { $mark }’s chances, as the engine estimates them.
openings-beyond = This position is beyond the book.
openings-analyse = Analyse this position

## Beside a move

openings-unknown = Not in the book
# Of all that were played on this server.
openings-on-server =
    { $games ->
        [one] 1 game here
       *[other] { $games } games here
    }
# In $games of their games the player made the move, and they won $won of those.
openings-made =
    { $won ->
        [0] You played it { $games }×
       *[other] You played { $games }, won { $won }
    }
# The same, where their opponent made it.
openings-met =
    { $won ->
        [0] You faced it { $games }×
       *[other] You faced { $games }, won { $won }
    }
