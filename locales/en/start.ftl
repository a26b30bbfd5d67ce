### The start screen, and the form that sets up a game.

start-headline = Nine boards. One game.
start-pitch = Tic-tac-toe, where each move picks the board that your opponent must play in.
start-how-to-play = Learn the rules in a minute
start-sample = A game of Ultimate tic-tac-toe
start-opponents = Meet the opponents
start-together = Clubs and tournaments
start-watch = Watch others play

## The opponent, and the button that starts a game against them

setup-opponent = Opponent
setup-mode-computer = Computer
setup-mode-local = Same screen
setup-mode-friend = Invite
setup-mode-pairing = Anyone
setup-needs-server = Waiting for a connection…
setup-go-computer = Play
setup-go-local = Play
setup-go-friend = Get a link
setup-go-pairing = Find an opponent

## The game and the computer's level

setup-rules = Game
setup-level = Level
setup-level-perfect = Never loses
setup-level-fallible = Can be beaten

## Names

setup-your-name = Your name
setup-their-name = Their name
setup-guest = Guest

## The clock

setup-clock = Clock
setup-no-clock = None
setup-slow-clock = Days
setup-days = Days for each move
setup-custom-clock = Custom
setup-minutes = Minutes each
setup-increment = Extra seconds a move

## What is left to chance

setup-more = Marks and first move
setup-more-with-name = Name, mark and first move
setup-your-mark = Your mark
setup-random-mark = Random
setup-first = First move
setup-random-first = Toss
