### What the coach says about a move. It must be true of every position that its code is given for:
### crates/coach/src/explain says when that is.
###
### A .headline has 8 words at most. A .summary has 25 at most, together with the stake that may
### follow it. Neither names a move, since the board shows it. What stands in braces without a $
### is in phrases.ftl.

## Why a board matters: a sentence that follows one about that board.

stake-centre = The centre is the most useful board.
stake-movers-line = { Mover } wanted that board for { the-line }.
stake-opponents-line = { Opponent } wanted that board for { the-line }.
stake-both-lines = Both players needed that board for a line.
stake-movers-last = { Mover } needed only that board to win the game.
stake-opponents-last = { Opponent } needed only that board to win the game.
stake-both-last = Whoever won that board would win the game.
consequence-loss = After this move, { opponent } could force a win.
consequence-win = It forces a win.
consequence-price =
    { $gift ->
        [free_move] It gives { opponent } a free move, but is worth it.
       *[board] It offers { opponent } another board, but is worth it.
    }
consequence-draw = It holds the draw.

## Mistakes. $tactic is what the move itself does: "take", "block", "pair" or "none".

fault-missed-win =
    .headline = { Mover } missed a win
    .summary =
        { $board ->
            [0] { Mover } had two in a row, and could have won with this very move.
           *[other] One move in { the-board } would have won the game.
        }
fault-ended-level =
    .headline = { Mover } settled for a draw
    .summary = This move ended the game with no winner. Another move would have kept it going.
fault-ended-behind =
    .headline = { Mover } ended the game too soon
    .summary = This move finished the last board while { opponent } had won more of them.
fault-sent-to-win =
    .headline = { Mover } let { opponent } in to win
    .summary = { Opponent } could win the game with one move in { the-board }. This move { sent-opponent-there }.
fault-free-move-to-win =
    .headline = A free move cost { mover } the game
    .summary = This move pointed to a finished board. So { opponent } could play anywhere, and win in { the-board }.
fault-forced-to-send =
    .headline =
        { $tactic ->
            [take] Taking that board led into a trap
           *[other] { Mover } walked into a trap
        }
    .summary =
        { $board ->
            [0] { Within-turns }, { opponent } could leave { mover } no safe cell, and then win with { the-line }.
           *[other] { Opponent } could trap { mover } in { the-board }. Every cell there would let { opponent } in to win with { the-line }.
        }
fault-missed-forced-win =
    .headline =
        { $you ->
            [mover] You were winning!
           *[other] { $mover } was winning!
        }
    .summary =
        { $board ->
            [0] { Within-turns }, { mover } could have left { opponent } no safe cell, and then won with { the-line }.
           *[other] { Within-turns }, { mover } could have forced { opponent } to let { mover } into { the-board }, and won with { the-line }.
        }
fault-gave-board =
    .headline =
        { $board ->
            [5] { Mover } gave { opponent } the centre
           *[other] { Mover } gave { opponent } a board
        }
    .summary = { Opponent } had two in a row in { the-board }. This move { sent-opponent-there }.
fault-bad-trade =
    .headline = That board cost { mover } too much
    .summary = { Mover } took a board, but that move sent { opponent } to take { the-board }.
fault-free-move-to-take =
    .headline = { Mover } gave { opponent } a free move
    .summary = Sent to a finished board, { opponent } could play anywhere, and take { the-board }.
fault-gave-free-move =
    .headline = { Mover } gave { opponent } a free move
    .summary = This move pointed to a finished board. So { opponent } could play anywhere, and had a strong move in { the-board }.
fault-free-move-later =
    .headline = This led to a free move
    .summary = A few moves later, { mover } would end up sending { opponent } to a finished board. { Opponent } could then play anywhere.
fault-missed-board =
    .headline = { Mover } passed up a board
    .summary = { Mover } could have made three in a row, and taken { the-board }.
fault-took-dead-board =
    .headline = { Mover } took a useless board
    .summary = Taking { the-board } could not help { mover } to win. Every line of three boards through it was already blocked.
fault-lost-board-later =
    .headline = { Mover } put a board in danger
    .summary = A few moves later, { mover } would end up letting { opponent } take { the-board }.
fault-missed-board-later =
    .headline = { Mover } missed a way to a board
    .summary = After another move, { opponent } would soon have let { mover } take { the-board }.
fault-no-safe-move =
    .headline =
        { $tactic ->
            [take] Taking that board left no safe move
           *[other] { Mover } ran out of safe moves
        }
    .summary =
        { $board ->
            [0] After the reply, every move would let { opponent } take a board or play anywhere.
           *[other] { Opponent } could now send { mover } to { the-board }. Every move there would let { opponent } take a board or play anywhere.
        }
fault-missed-trap =
    .headline = { Mover } missed a trap
    .summary = { Mover } could have sent { opponent } to a board where every move gives { mover } a board or a free move.
fault-played-too-safe =
    .headline = This move only looked safe
    .summary =
        { $board ->
            [0] It gave nothing away yet, but would cost more later on. It was cheaper to give { opponent } a free move now.
           *[other] It gave nothing away yet, but would cost more later on. It was cheaper to give up { the-board } now.
        }
fault-missed-bait =
    .headline = { Mover } missed a good trade
    .summary =
        { $prize ->
            [free_move] Letting { opponent } take { the-board } would have won { mover } a free move. That winning cell points to a finished board.
           *[board] Letting { opponent } take { the-board } would have won { mover } a board. That winning cell leads to { movers } two in a row.
        }
fault-sent-to-shared-board =
    .headline = { Mover } opened the key board to { opponent }
    .summary = This move gave { opponent } the next turn in { the-board }.
fault-sent-to-key-board =
    .headline = { Mover } sent { opponent } to an important board
    .summary = This move gave { opponent } the next turn in { the-board }.
fault-sent-to-head-start =
    .headline = { Mover } played into { opponents } hands
    .summary = { Opponent } had more marks in { the-board }, and this move { sent-opponent-there }.
fault-missed-dead-board =
    .headline = { Mover } had a cheaper place to send { opponent }
    .summary = Every line of boards through { the-board } was blocked for { opponent }. Sending { opponent } there would have cost less.
fault-many-safe-moves =
    .headline = { Mover } made it easy for { opponent }
    .summary = This move sent { opponent } to a board with plenty of safe moves. Another would have left fewer.
fault-missed-block =
    .headline =
        { $tactic ->
            [block] { Mover } blocked the smaller threat
            [take] A block mattered more than that board
           *[other] { Mover } did not block
        }
    .summary = { Opponent } had two in a row in { the-board }. { Mover } could have blocked there.
fault-allowed-pair =
    .headline =
        { $tactic ->
            [take] That board came at a price
           *[other] { Mover } let { opponent } build a threat
        }
    .summary = This move let { opponent } get two in a row in { the-board }.
fault-allowed-pair-later =
    .headline = { Mover } let a threat grow
    .summary = A few moves later, { opponent } could get two in a row in { the-board }. Sending { opponent } there again would lose it.
fault-allowed-block =
    .headline = { Mover } let { opponent } block
    .summary = This move let { opponent } play in { the-board }, and block { movers } two in a row there.
fault-missed-pair =
    .headline = { Mover } missed a chance to threaten
    .summary = { Mover } could have made two in a row in { the-board }.
fault-wasted-mark =
    .headline = { Mover } wasted a mark
    .summary = Every line through this cell was blocked, so it could not help to take the board.
fault-left-threat =
    .headline = { Mover } did not block
    .summary = { Opponent } had two in a row, and this move left the third cell open.
fault-allowed-fork =
    .headline = { Mover } allowed a fork
    .summary = This move let { opponent } set up two threats at once. Only one can be blocked.
fault-missed-fork =
    .headline = { Mover } missed a fork
    .summary = Another move would have led to two threats at once. { Opponent } could have blocked only one.
fault-unexplained =
    .headline = { Mover } had a stronger move
    .summary = The difference shows only many moves later.
# In place of a mistake's own headline.
headline-let-a-win-go = This move threw away { movers } win

## Wrong tries in a lesson or a puzzle

miss-wrong-board =
    .headline = That sends { opponent } somewhere else
    .summary = The arrow shows where this cell points. Which cell points to { the-board }?
miss-too-slow =
    .headline = { Opponent } can get away
    .summary = After this reply, { mover } cannot win in time.

## Good moves. The .idea is a hint, which is always said to the mover and does not give the move away.

merit-sound =
    .headline = A sound move
    .summary = { This-move } holds up well against the best replies.
    .idea = There is no trick here. Ask of each move what { opponent } could do next.
merit-only-move =
    .headline = The only move
    .summary = There is no other move to play.
    .idea = You have only one move.
merit-plays-on =
    .headline = Play on
    .summary = With best play the game is lost, whatever the move. But { opponent } must still find the win.
    .idea = { Opponent } can force a win, whatever you play. Play on: a slip is always possible.
merit-centre =
    .headline = The strongest cell
    .summary = { This-move } takes a centre cell, which lies on four winning lines.
    .idea = Which cell lies on the most lines?
merit-safe =
    .headline = A safe move
    .summary = { This-move } sends { opponent } to { the-board }, where { opponent } can take nothing.
    .idea = Look for a move that sends { opponent } to a board with nothing to take.
merit-sends-to-fresh-board =
    .headline = A harmless place to send { opponent }
    .summary = { This-move } sends { opponent } to { the-board }, where { opponent } would start with no mark.
    .idea = Look for a move that sends { opponent } to a board where { opponent } has no mark.
merit-sends-to-dead-board =
    .headline = A harmless place to send { opponent }
    .summary = { This-move } sends { opponent } to { the-board }, whose every line needs a board that { opponent } cannot win.
    .idea = One board is on no line that { opponent } can still complete. Send { opponent } there.
merit-pays-the-price =
    .headline = A price worth paying
    .summary =
        { $board ->
            [0] { This-move } gives { opponent } a free move. That is usually bad, but here it is worth the price.
           *[other] { This-move } offers { opponent } { the-board }. That is usually bad, but here it is worth the price.
        }
    .idea = It is worth giving { opponent } something here. What can you spare?
merit-pair =
    .headline = { Mover } built a threat
    .summary =
        { $board ->
            [0] { This-move } makes two in a row, which { opponent } must block.
           *[other] { This-move } makes two in a row in { the-board }.
        }
    .idea =
        { $board ->
            [0] Make a threat that { opponent } must block.
           *[other] Make two in a row, so that { opponent } cannot safely send you back.
        }
merit-blocks =
    .headline = { Mover } blocked in time
    .summary =
        { $board ->
            [0] { This-move } blocks { opponents } two in a row.
           *[other] { This-move } blocks { opponents } two in a row in { the-board }.
        }
    .idea = { Opponent } has two in a row. Stop it while you can.
merit-takes =
    .headline =
        { $board ->
            [5] { Mover } won the centre
           *[other] { Mover } won a board
        }
    .summary = { This-move } takes { the-board }.
    .idea = There is a board for you to take.
merit-only-safe-move =
    .headline = { Mover } found the only safe move
    .summary = Every other move gives { opponent } a board or a free move.
    .idea = Only one move gives { opponent } neither a board nor a free move.
merit-trap =
    .headline = { Mover } set a trap
    .summary = { This-move } leaves { opponent } no safe reply. Each one gives away a board or a free move.
    .idea = Send { opponent } to where every move gives you something.
merit-bait =
    .headline = { Mover } laid out bait
    .summary =
        { $prize ->
            [free_move] { This-move } offers { opponent } { the-board }. But taking it would give { mover } a free move.
           *[board] { This-move } offers { opponent } { the-board }. But taking it would give { mover } a board in return.
        }
    .idea = Offer { opponent } a board. Where would taking it send you?
merit-sacrifice =
    .headline = { Mover } gave a board to win one
    .summary = { This-move } gives up a board, and soon wins { the-board } in return.
    .idea = Let { opponent } have a board, and see where { opponent } must send you next.
merit-only-defence =
    .headline = { Mover } found the only defence
    .summary = Every other move lets { opponent } win at once.
    .idea = Careful: all your moves but one let { opponent } win at once.
merit-fork =
    .headline = { Mover } made a fork
    .summary = { This-move } makes two threats at once. { Opponent } can block only one.
    .idea = You can make two threats at once.
merit-forces-win =
    .headline = { Mover } found a forced win
    .summary = { This-move } forces a win. { Opponent } will soon have to let { mover } take { the-board }.
    .idea = You can force a win. Send { opponent } to where the safe moves run out.
merit-wins =
    .headline = The winning move
    .summary = { This-move } wins the game.
    .idea = You can win the game with this move.
# Said before an idea, when the mover may play in any board.
hint-look-at = Look at { the-board }.

## A line of play, a move at a time: why there is no better move, what it does, and where it sends
## the other side. Here the mover is whoever makes that move.

bind-only-move = There is only one move.
bind-all-lose = Every move loses.
bind-no-safe-move = No move is safe.
no-deed =
    { $you ->
        [mover] You play here.
       *[other] { $mover } plays here.
    }
deed-pair =
    { $you ->
        [mover] You make two in a row.
       *[other] { $mover } makes two in a row.
    }
deed-block =
    { $you ->
        [mover] You block.
       *[other] { $mover } blocks.
    }
deed-fork =
    { $you ->
        [mover] You make two threats at once.
       *[other] { $mover } makes two threats at once.
    }
deed-take =
    { $you ->
        [mover] You take { the-board }.
       *[other] { $mover } takes { the-board }.
    }
deed-win =
    { $you ->
        [mover] You win the game.
       *[other] { $mover } wins the game.
    }
sending-to = { Mover-sends } { opponent } to { the-board }.
sending-kept = { Mover-sends } { opponent } to the same board.
sending-anywhere = { Mover-sends } { opponent } to a finished board: a free move.

## The fuller text, which follows a summary and names the moves.

detail-move = The move is { $move }.
detail-played = { Mover } played { $move }.
detail-line = After { $move }, the likely play is { $rest }.
detail-chances = With it, { movers } chances fell from about { $before }% to { $after }%.
detail-had-a-win =
    { $moves ->
        [0] Before it, { mover } could force a win.
        [one] Before it, { mover } could win at once.
       *[other] Before it, { mover } could force a win in { $moves } moves.
    }
detail-had-a-draw = Before it, { mover } could hold a draw.
detail-win =
    { $moves ->
        [0] With it, { mover } can force a win.
       *[other] With it, { mover } can force a win in { $moves } moves.
    }
detail-draw = With best play, the game is now a draw.
detail-loss =
    { $moves ->
        [0] Now { opponent } can force a win.
        [one] Now { opponent } can win at once.
       *[other] Now { opponent } can force a win in { $moves } moves.
    }
detail-better = Better was { $move }.

## The habit that prevents a kind of mistake. $reason is the code of the mistake at hand.

habit-sending =
    .headline = Look before you send
    .summary =
        { $reason ->
            [allowed_pair] Send them to a board where they cannot make two in a row, or to one that they don’t need.
            [sent_to_head_start] Look at the board that your move points to. If they are ahead there, send them elsewhere.
            [allowed_block] Keep your opponent out of boards where you have two in a row.
            [bad_trade] Before you take a board, see where that cell sends them. They may get a more useful one.
           *[other] Look at the board that your move points to. If they have two in a row there, look for a better cell.
        }
habit-free-moves =
    .headline = Beware of free moves
    .summary = A cell that points to a finished board lets them play anywhere. Try every other cell first.
habit-defence =
    .headline = Stop their threats
    .summary =
        { $reason ->
            [missed_block] Before you make plans of your own, look for their two in a row, and fill the third cell.
           *[other] Find the board that would win them the game, and never send them there.
        }
habit-chances =
    .headline = Look for your own chances
    .summary =
        { $reason ->
            [missed_pair] Check each board that you may play in. Can you get two in a row there?
            [wasted_mark] Pick cells that can still be part of your three in a row.
           *[other] Before each move, check whether you can make three in a row right now.
        }
habit-lines =
    .headline = Think in lines of boards
    .summary =
        { $reason ->
            [took_dead_board] Before you take a board, check that it can still be part of a line for you.
            [missed_dead_board] Send your opponent to boards that can no longer be part of a line for them.
            [ended_level] Before you finish a board, see what that does to the whole game.
            [ended_behind] Before you finish the last board, count who has won more.
           *[other] Compare the boards that you could send them to. Pick the one that helps them least to a line of boards.
        }
habit-safe-moves =
    .headline = Think of your next move too
    .summary =
        { $reason ->
            [forced_to_send] A safe cell gives away no board or free move. Near the end, avoid letting them send you to a board with none.
            [free_move_later] Check where they can send you next. Avoid boards whose empty cells mostly point to finished boards.
           *[other] Ask where they could send you next. If every cell there gives something away, pick another move.
        }
habit-traps =
    .headline = Leave them no safe move
    .summary =
        { $reason ->
            [missed_board_later] Look two moves ahead for your own chances too. Could their reply send you to your two in a row?
           *[other] Find a board with few empty cells. If each points to a finished board, or to your two in a row, send them there.
        }
habit-sacrifices =
    .headline = Look for good trades
    .summary =
        { $reason ->
            [missed_bait] See where their winning cell points. If you could then take a board that you need more, let them have theirs.
           *[other] If every safe move soon leaves you stuck, give up something small now, and keep the boards that you need.
        }
habit-threats =
    .headline = Count the threats
    .summary = Block two in a row first. Then look for a cell that makes two threats at once, for either side.
