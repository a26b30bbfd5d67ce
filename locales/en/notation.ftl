### Why a text is not a game or a position. crates/api/src/unreadable.rs chooses the sentence.

## The refusal. $why is one of the faults below, in whole sentences.

notation-line = Line { $line }: { $why }
notation-line-other-rules = Line { $line }: { $why } If the rules were { $rules }, put [Rules "{ $rules }"] above the moves.
# $one and $other are names of spellings, and each kind is "ultimate" or "classic".
notation-ambiguous =
    Line { $line } can be read in two ways: as { $oneKind ->
       *[ultimate] { $one }
        [classic] a classic { $one }
    } ({ $oneMoves }), or as { $otherKind ->
       *[ultimate] { $other }
        [classic] a classic { $other }
    } ({ $otherMoves }). Choose a spelling.
notation-empty = The text holds no game or position.
# $cause is what the operating system said.
notation-io = { $cause }

## Lines, comments and tags. $name and $value are the user's text, with quotes around it.

notation-line-too-long = A line may hold up to { $megabytes } MB.
notation-unclosed-comment = A comment opens with { "{" } and never closes.
notation-unclosed-tag = A tag opens with [ and never closes.
notation-too-many-tags = A game may have up to { $most } tags.
notation-repeated-tag = The tag { $name } comes twice.
notation-bad-rules = Rules cannot be { $value }: choose standard, most-boards, open-boards or classic.
notation-bad-first = First cannot be { $value }: choose x or o.
notation-bad-result = Result cannot be { $value }: choose 1-0, 0-1, ½-½ or *.

## Side lines and links

notation-unclosed-side-line = A side line opens with ( and never closes.
notation-side-line-without-move = A side line must follow the move that it replaces.
notation-side-lines-too-deep = Side lines may be nested up to { $most } deep.
notation-notes-too-long = A game may hold up to { $megabytes } MB of comments and side lines.
# $why is a sentence about a move, from below.
notation-in-side-line = { $why } It is in a side line.
notation-stored-game = This link holds only a game's id, and not its moves. Open it, choose “Download the record”, and use that file.
notation-stored-study = This link leads to a study. Open it in a browser, where Study can download it as a record.

## Positions

notation-wrong-digit-count = Not a position: expected { $expected } digits, not { $found }.
notation-wrong-result-digit = Impossible position: its last digit is not the result on the board.
notation-wrong-big-board = Impossible position: the big board does not agree with the marks.
notation-bad-drawing = A drawn board needs three rows of three cells, or nine rows of nine. Put a dot in each empty cell.

## Moves. $ply counts both sides' moves from 1, and $word is the move as the user wrote it.

notation-no-move = There is no move here.
notation-text-after-game = The game is over, and this is not the start of another.
notation-rest-of-bad-game = This may be the rest of the game above, so it is left out.
notation-missing-moves = The numbers start at { $number }, so moves are missing.
notation-wrong-mark =
    { $turn ->
       *[x] Move { $ply } must be X's.
        [o] Move { $ply } must be O's.
    }
notation-not-a-move = Move { $ply }, { $word }, is not a move such as { $example }.
# $why is a sentence of refusals.ftl.
notation-illegal-move = Move { $ply } ({ $word }) is illegal. { $why }

## Results

notation-result-contradicts-tag = This result is not the one in the Result tag.
notation-result-contradicts-board =
    The result says { $stated ->
        [x] a win for X
        [o] a win for O
       *[draw] a draw
    }, but the board shows { $actual ->
        [x] a win for X
        [o] a win for O
       *[draw] a draw
    }.
