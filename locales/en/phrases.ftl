### What the sentences of explanations.ftl share. No code names these, so each language has whichever
### its grammar needs.

## The words for the two sides. $you is "mover", "opponent" or "neither". A sentence with one
## of them uses only verbs that are the same for "you" and for a name.

Mover =
    { $you ->
        [mover] You
       *[other] { $mover }
    }
mover =
    { $you ->
        [mover] you
       *[other] { $mover }
    }
movers =
    { $you ->
        [mover] your
       *[other] { $mover }’s
    }
Opponent =
    { $you ->
        [opponent] You
       *[other] { $opponent }
    }
opponent =
    { $you ->
        [opponent] you
       *[other] { $opponent }
    }
opponents =
    { $you ->
        [opponent] your
       *[other] { $opponent }’s
    }

## The rest

# The board that the point is about. In classic there is none, and $board is 0.
the-board =
    { $board ->
        [1] the top left board
        [2] the top middle board
        [3] the top right board
        [4] the middle left board
        [5] the centre board
        [6] the middle right board
        [7] the bottom left board
        [8] the bottom middle board
       *[9] the bottom right board
    }
# $which is "this" for the move on the board, and "that" for one that the last sentence named.
This-move =
    { $which ->
        [that] That move
       *[this] This move
    }
# $sending is "kept" if the move was played in that board, and "sent" otherwise.
sent-opponent-there =
    { $sending ->
        [kept] kept { opponent } there
       *[sent] sent { opponent } there
    }
# How far off a win is.
Within-turns =
    { $ahead ->
        [2] Within two turns
        [3] Within three turns
        [4] Within four turns
        [5] Within five turns
       *[6] Within six turns
    }
# A line of boards, by their numbers.
the-line =
    { $line ->
        [123] the top row
        [456] the middle row
        [789] the bottom row
        [147] the left column
        [258] the middle column
        [369] the right column
       *[other] a diagonal
    }
# $subject is "that" after a sentence on what the move does.
Mover-sends =
    { $subject ->
        [that] That sends
       *[mover]
            { $you ->
                [mover] You send
               *[other] { $mover } sends
            }
    }
