### The game screen.
###
### $who is "you" when a sentence is about the reader. Otherwise it is about the player called $name.
### A $place is the name of a small board, such as "top left", and a $move is such as "5-3".

## The tab's title

game-title = { $first } vs { $second }
game-title-your-move = ● Your move
game-load-failed = The game could not be loaded.

## Whose turn it is

status-to-move =
    { $who ->
        [you] Your move
       *[other] { $name } to move
    }
status-to-move-in =
    { $who ->
        [you] Your move, in the { $place } board
       *[other] { $name } to move: { $place } board
    }
status-to-move-anywhere =
    { $who ->
        [you] Your move, in any open board
       *[other] { $name } to move: any open board
    }
status-thinking = { $name } is thinking
status-sending = Sending your move…
status-past =
    { $ply ->
        [0] Before the first move
       *[other] Move { $ply } of { $plies }
    }
status-timer = Game time
# A status line as a screen reader says it.
status-spoken = { $sentence }.

## What a move did, or would do

status-opening =
    { $who ->
        [you] You play { $mark } and go first
       *[other] { $name } plays { $mark } and goes first
    }
status-played =
    { $who ->
        [you] You played { $move }
       *[other] { $name } played { $move }
    }
status-won-board =
    { $who ->
        [you] You won the { $place } with { $move }
       *[other] { $name } won the { $place } with { $move }
    }
status-filled-board =
    { $who ->
        [you] You filled the { $place } with { $move }
       *[other] { $name } filled the { $place } with { $move }
    }
status-sends =
    { $who ->
        [you] { $move } sends you to the { $place }
       *[other] { $move } sends { $name } to the { $place }
    }
status-frees =
    { $who ->
        [you] { $move } gives you a free move
       *[other] { $move } gives { $name } a free move
    }
status-ends = { $move } ends the game

## Why a tap did nothing, and a warning

status-not-your-turn = Wait for your turn
status-seat-moved = Your place has moved to another device.
status-watching = You are watching this game
status-move-pending = The last move is still being sent
status-hours-left =
    { $hours ->
        [one] Under an hour left
       *[other] { $hours } hours left
    }
status-days-left = { $days } days left
status-first-move-due =
    { $seconds ->
        [one] { $seconds } second left for the first move
       *[other] { $seconds } seconds left for the first move
    }

## The result

result-won =
    { $who ->
        [you] You win!
       *[other] { $name } wins!
    }
# The reader has beaten the computer.
result-beat = You beat { $name }!
# The reader has lost to $name.
result-lost = { $name } wins
result-draw = A draw
result-declined = Not accepted
result-aborted = Game called off

## How the game ended. A sentence about a player is about the loser.

ending-line =
    { $rules ->
        [classic] Three in a row
       *[other] Three boards in a line
    }
ending-full =
    { $rules ->
        [classic] The board is full
       *[other] Every board is decided, with no line
    }
ending-boards =
    { $most ->
        [one] { $most } board to { $fewest }
       *[other] { $most } boards to { $fewest }
    }
ending-dead = No line was possible any more
ending-agreement = By agreement
ending-aborted = It counts for no one
ending-forfeit =
    { $who ->
        [you] You forfeited
       *[other] { $name } forfeited
    }
ending-time =
    { $who ->
        [you] You ran out of time
       *[other] { $name } ran out of time
    }
ending-missed =
    { $who ->
        [you] You missed the first move
       *[other] { $name } did not come
    }
ending-left =
    { $who ->
        [you] You left the game
       *[other] { $name } left the game
    }

## The players' cards

seat-list = Players
seat-open = Open seat
seat-you = You
seat-player = Player { $number }
seat-bot = Bot
seat-guest = Guest
# Someone who has deleted their account.
seat-former = Former player
# A rating that rests on few games.
seat-provisional = { $rating }?
seat-boards =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
# $figure is $count in large type.
seat-wins =
    { $count ->
        [one] { $figure } win
       *[other] { $figure } wins
    }
seat-connected = Connected
seat-away = Away
seat-clock =
    { $who ->
        [you] Your clock
       *[other] Clock of { $name }
    }

## The toss

toss-question = Who goes first?
toss-dealt =
    { $who ->
        [you] You play { $mark }
       *[other] { $name } plays { $mark }
    }
toss-first =
    { $who ->
        [you] You go first
       *[other] { $name } goes first
    }
toss-skip = Tap to begin

## The buttons, and what they ask first

action-hint = Hint
action-show-move = Show the move
action-review = Review
action-take-back = Take back
action-draw = Draw
action-abort = Abort
action-forfeit = Forfeit
action-forfeit-question = Forfeit this game?
action-forfeit-detail = The game ends, and counts as a win for { $winner }.
# At one screen. The answers are the two players' names.
action-forfeit-who = Who gives up?
action-forfeit-who-detail = The game ends, and counts as a win for the other player.
action-new-game = New game
# The same, as one of four buttons in a row.
action-new-game-short = New game
action-new-game-question = Start a new game?
action-new-game-detail = This one is not finished. It will be called off, and count for no one.
action-home = Home
action-download = Download the record

## The result sheet

sheet-title = Result
sheet-score = { $first } – { $second }
sheet-boards = Boards
# It stands under the number.
sheet-moves =
    { $count ->
        [one] Move
       *[other] Moves
    }
sheet-star =
    { $star ->
       *[win] Win
        [unaided] No help
        [second] Going second
    }
sheet-star-earned = Star earned
sheet-star-open = Star to earn
sheet-review-title = How did it go?
sheet-review-detail = Look back with the coach.
sheet-own-best = Your best moment
sheet-best = The best moment
sheet-play-next = Play { $opponent }
sheet-play-again = Play again
sheet-try-again = Try again
sheet-standings =
    { $seconds ->
        [0] To the standings
       *[other] To the standings ({ $seconds })
    }
sheet-rematch = Rematch
sheet-next-game = Next game
sheet-opponents = Opponents

## The guide in a first game. "They" are the opponent.

newcomer-title = Guide
newcomer-skip = Skip
newcomer-your-cell = Your cell picks their board
newcomer-your-cell-detail = A { $place } cell sends them to the { $place } board.
newcomer-their-cell = Their cell picks your board
newcomer-their-cell-detail = They took a { $place } cell, so you play in the { $place } board.
newcomer-goal = Three in a row wins a board
newcomer-goal-detail = Three boards in a row win the game.
newcomer-your-free-move = You have a free move
newcomer-your-free-move-detail = They sent you to a finished board, so you may play anywhere.
newcomer-their-free-move = You gave them a free move
newcomer-their-free-move-detail = You sent them to a finished board, so they could play anywhere.

## What lasts from game to game

series-game = Game
series-opponent = Opponent
series-person = A person
series-computer = Computer
series-locked = Locked
series-locked-detail = Locked once play begins
series-names = Change names
series-names-save = Save
series-score-kept = Each pair of players has its own score. The last one is kept for them.
series-title = Series
series-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
series-clear = Clear
series-clear-question = Clear the score?
series-clear-detail = The wins and draws of these two players go back to zero.

## While the connection is cut. Those sentences that apply follow one another.

cut-reconnecting = Reconnecting…
cut-unsent = Your move is unsent.
# The unsent move, which goes at the next contact even if the player leaves.
cut-kept = It is kept for later.
cut-safe = Your game is safe.
cut-own-clock = Your clock runs.
cut-clocks = The clocks run on.
cut-claim =
    { $seconds ->
        [0] By now { $name } may be able to claim the game.
       *[other] { $name } may claim the game in { $seconds } s.
    }
cut-lose =
    { $seconds ->
        [0] The time for a first move is up.
       *[other] You lose the game in { $seconds } s.
    }
cut-abort =
    { $seconds ->
        [0] The time for a first move is up.
       *[other] The game is called off in { $seconds } s.
    }
cut-database = The server cannot save your move yet. Lost time will be given back.

## What needs an answer

prompt-their-offer =
    { $kind ->
       *[draw] { $name } offers a draw
        [takeback] { $name } asks to take back
        [rematch] { $name } wants a rematch
    }
prompt-own-offer =
    { $kind ->
       *[draw] You offered a draw
        [takeback] You asked to take back
        [rematch] You offered a rematch
    }
prompt-declined =
    { $kind ->
       *[draw] { $name } declined the draw.
        [takeback] { $name } declined the take-back.
        [rematch] { $name } declined the rematch.
    }
prompt-accept = Accept
prompt-decline = Decline
prompt-withdraw = Withdraw
prompt-away = { $name } is away.
prompt-claim-in = You can claim the win in { $seconds } s.
prompt-left = { $name } has left
prompt-claim = Claim the win
prompt-dead = No one can make a line now
prompt-call-draw = Call it a draw
prompt-play-on = Play on
