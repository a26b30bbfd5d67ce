### Why a request was refused: the `detail` of a problem. crates/api/src/problem.rs gives each its
### status and code.

## Moves and positions

game-over = The game is over.
cell-taken = That cell is taken.
# $board is its number, from 1 at the top left to 9 at the bottom right.
wrong-board =
    You must play in the { $board ->
        [1] top left
        [2] top middle
        [3] top right
        [4] middle left
       *[5] centre
        [6] middle right
        [7] bottom left
        [8] bottom middle
        [9] bottom right
    } board.
closed-board = That board is closed: play in any other board.
bad-move = A move is a board and a cell from 1 to 9, such as 5-3; in classic, a cell alone.
position-classic-fields = Not a position: expected nine cells and the side to move.
position-fields = Not a position: expected nine boards, the side to move, and the forced board or -.
position-turn = Not a position: expected x or o as the side to move.
position-boards = Not a position: expected nine boards joined by /.
position-cells = Not a position: expected nine cells to a board, each x, o or a dot.
position-owners = Not a position: expected nine owners, each x, o, = or a dot.
position-forced = Not a position: expected 1 to 9 or - as the forced board.
# $turn is "X" or "O".
position-counts =
    Impossible position: X has { $x ->
        [one] 1 mark
       *[other] { $x } marks
    } and O has { $o }, so it cannot be { $turn }'s turn.
position-game-went-on = Impossible position: play went on after the game was won.
# $board is its number, here and below.
position-board-went-on = Impossible position: board { $board } was played in after it was won.
position-two-winners = Impossible position: board { $board } holds lines of both marks.
position-needs-owners = Impossible position: board { $board } holds lines of both marks: add the owners.
position-other-owners = Impossible position: the marks give the owners { $owners }.
position-forced-is-closed = Impossible position: board { $board } is closed, so the forced board is -.

## A game between two seats

not-a-player = Only the players of this game can do that.
not-your-turn = It is not your turn.
stale-ply =
    { $moves ->
        [one] The game has moved on: 1 move has been played.
       *[other] The game has moved on: { $moves } moves have been played.
    }
not-started = The game is still waiting for an opponent.
game-started = The game has already started.
names-are-fixed = In an online game, each seat has its player's own name.
game-not-over = The game is not over yet.
seat-taken = Someone has already taken that seat.
nothing-to-take-back = You have no move to take back.
computer-plays-on = The computer plays on while a line is still possible.
no-claim = You can claim a timed, paired or bot game once your opponent has been gone for 40 seconds of their turn.
too-many-changes = This game has had too many offers and take-backs. Play on, or forfeit.
no-offer = That offer is no longer open.
offer-open = Your other offer is still open. Withdraw it first.
too-many-offers = You have made enough offers since the last move.
too-many-phrases = You have said enough for one game.
not-online = Only the players of an online game can say something.
not-in-a-tournament = A tournament's game cannot be aborted, taken back or played again.
suspended = A moderator has suspended you, so you cannot play with others on this server.
blocked = You and this player cannot meet.
opponent-left = Your opponent has left.
opponent-busy = Your opponent has too many unfinished games to start another.

## Starting and finding games

no-such-game = There is no such game.
too-many-names = A game has two names.
bad-clock = A clock has 1 to 10,800 seconds, and an increment of up to 180.
bad-days = A slow game has 1 to { $most } days a move, and no clock.
needs-friend = For a slow game or a challenge, the opponent must be "friend", and no bot.
bad-level = The computer's levels go from 1 to 10.
start-is-over = In this position the game is already over.
too-many-games = You have { $most } unfinished games from the last day. Finish one to start another.
bad-page = `before` must be the id of a game.
bad-utc-offset = `utc_offset` is in minutes, from -1440 to 1440.
bad-host = The request names no usable host.
people-only = Quick pairing is for people. A bot waits to be challenged.

## Games and progress from a device

online-game = An online game is played on the server, and not on a device.
diverged = The server has other events for this game. Fetch them first.
# $cause is another of these sentences.
bad-event = Event { $number } of this game is refused. { $cause }
impossible-event = Nothing that a player can do leads to it.
bad-time = Its time is not between the years 1970 and 9999.
too-many-events = An upload may hold at most { $most } events.
game-too-long = A game may have at most { $most } events.
bad-fact = An id in a fact has 1 to { $most } ASCII characters, and no space.
bad-fact-field = The “{ $field }” of a fact is outside its limits.
too-many-facts = The server keeps at most { $most } facts of a player's progress.

## Names

name-too-long = A name may have at most { $most } characters.
name-too-short = This name needs at least { $least } characters.
name-holds-null = A name may not hold the null character.
name-holds-invisible = This name may not hold invisible characters.
name-is-two-dots = Two dots cannot be a name.
name-is-blank = Please give a name.
name-is-rude = That name may offend someone. Please choose another.
name-taken = That name, or one that looks like it, is taken.
no-such-player = There is no player of that name.

## Accounts

not-signed-in = Begin as a guest, or sign in, to do that.
bad-token = This token is unknown, or was revoked.
no-account = Sign in to an account to do that.
has-account = You have an account already.
account-keeps-name = An account keeps its name.
bad-password = A password needs { $least } to { $most } characters.
guessable-password = That password is too easy to guess. Try a few words that belong together only for you.
wrong-password = That password is wrong.
too-many-attempts = Too many wrong passwords. Try again in five minutes.

## Bots

no-such-bot = There is no such bot to challenge.
not-your-bot = You have no bot of that name.
bot-needs-friend = To challenge a bot, the opponent must be "friend".
bot-offline = That bot is not online.
bot-busy = That bot has all the games it can play. Try again soon.
too-many-bots = An account may name at most { $most } bots.
bots-only = This needs a bot's token. Make one on your account's page.

## Tournaments and clubs

no-such-tournament = There is no such tournament, or it belongs to a club that you are not in.
bad-arena = An arena has 1 to { $most } minutes, and no rounds.
bad-swiss = A Swiss has 1 to { $rounds } rounds, with up to { $pause } seconds between them, and no minutes.
bad-extension = An arena is made longer by `minutes`, and a Swiss by `rounds`.
too-long = A tournament may last at most { $minutes } minutes, or { $rounds } rounds.
too-many-tournaments = You already host { $most } tournaments that are not over. End one to make another.
not-the-host = Only the host can do that.
tournament-not-started = The tournament has not begun.
tournament-over = The tournament is over.
too-few-players = A Swiss needs at least two players.
tournament-is-full = This tournament is full: it takes { $most } players.
too-late = This tournament is past halfway, so no one new can join.
removed = The host has removed you from this tournament.
no-bots = This tournament is for people only.
no-such-entrant = That player is not in this tournament.
too-much-coming-and-going = That has been done too often in this tournament.
no-such-code = That code leads nowhere. Check each letter, or ask the host whether it still holds.
too-many-codes = Too many codes have been tried from your network. Wait a little, or use the host's link.
no-such-club = There is no such club, or you are not in it.
no-such-member = That member is not in this club.
host-stays = The host cannot leave their club, or take a member's place in it.
club-is-full = This club is full: it takes { $most } members.
too-many-clubs = You can be in at most { $most } clubs.
too-many-tasks = A club can have at most { $most } lessons and puzzles set. Take one away first.

## Friends, order and notices

bad-whom = Say whom you mean by exactly one of `name`, `game` and `friend`.
that-is-you = That is you.
too-many-ties = You can follow or block at most { $most } players.
not-a-moderator = Only a moderator can do that.
bad-subject = Say whom you mean by exactly one of `report` and `name`.
no-such-report = There is no such report.
bad-push-address = Notices can only go to a public HTTPS address.
bad-push-keys = The keys of this subscription cannot be read.

## The coach

game-and-moves = Give either a game and perhaps a ply, or a start and moves.
game-in-progress = The coach stays out of an online game until it is over.
past-the-end =
    { $moves ->
        [one] This game has 1 move.
       *[other] This game has { $moves } moves.
    }
no-move = There is no move to judge.
no-such-step = There is no such lesson or step.
no-such-puzzle = There is no such puzzle.
bad-puzzle-rating = A rating goes from 0 to 4000, its deviation from 1 to 500, and its volatility from 0.001 to 1.
off-the-solution = The earlier moves are not those of the solution.
too-many-pasted = A text may hold at most { $most } games.
no-book = The classic game has no opening book.
book-needs-empty-board = The book takes moves from the empty board, and no other position.
too-many-moves = A game has at most { $most } moves.

## Studies. $cause is another of these sentences.

no-such-study = There is no such study. It may have been deleted, or its author’s device may not have sent it yet.
bad-study-id = The id of a study is 12 letters and digits.
not-your-study = Only its author can change a study.
diverged-study = The study has changed since that version. Fetch it first.
too-many-studies = The server keeps at most { $most } studies for a player. Delete one to make room.
too-large-a-study = A study may have at most { $most } bytes.
bad-chapter-count = A study has 1 to { $most } chapters.
bad-chapter = Chapter { $number }: { $cause }
bad-chapter-move = Move { $ply } ({ $move }) is refused. { $cause }
move-follows-none = No move before it has a ply that is one less.
move-is-repeated = Another line goes on with it from the same position.
bad-glyph = Its glyph must be one or two of the signs ! and ?.
bad-comment = A comment is plain text of at most { $most } characters.
bad-arrows = A position may have at most { $most } arrows, each between cells of its board.

## Any request. $cause is what a parser said.

no-such-address = There is nothing at this address.
bad-method = This address does not take that method.
not-a-websocket = This address takes only WebSockets.
bad-origin = This request came from another site.
bad-json = The body is not a JSON object: { $cause }.
bad-field = The request is not valid: { $cause }.
bad-query = The query is not valid: { $cause }.
body-cut-off = The body was cut off.
body-too-large = The body may have at most { $most } bytes.
body-too-slow = The body took too long to arrive.
too-many-requests = Too much is being asked from your address. Please wait a moment.

## The server

busy = The server is very busy. Please try again in a moment.
unavailable = The server cannot reach its database just now. Your game is safe, and the time will be given back.
disk-full = The server's disk is full, so this was not saved. Nothing else is lost.
internal = Something went wrong on the server.
