### The way into tournaments, clubs and friends, and what their screens share.

together-title = Play together
together-summary = With a class, a club or a friend. No one needs an account.

## Codes

together-have-code = Got a code?
together-code-detail = Type the code of a tournament or a club, or your personal one.
together-code = Code
together-code-example = KTW 482
together-go = Go
together-code-failed = The code could not be checked.
together-scan-or-type = Scan this, or go to { $address } and type
together-link = Link

## Joining a club

together-welcome = You are invited to join this club.
together-welcome-back = This is the place of { $name }. Taking it here takes it off any other device.
together-name-seen = Only the club's members see your name.
together-name-made-up = You get a made-up name, such as Keen Moth.
together-join-club = Join the club
together-take-place = That's me
together-been-before = Been here before, on another device? Type your personal code, and keep your points.

## Clubs

together-clubs = Clubs
together-clubs-detail = A group that meets again, with a table for the season and practice to do.
together-clubs-failed = Your clubs could not be loaded.
together-host = Host
together-member = Member
together-found-club = Start a club
together-found = Start the club
together-club-name = The club's name
together-club-example = Maths club
together-host-name = Your name in it
together-made-up-names = Made-up names
together-made-up-names-detail = Players get names such as Keen Moth, and type none.

## Tournaments

together-tournaments = Tournaments
together-tournaments-detail = Players join on their phones, and the page does the pairing and the scores.
together-tournaments-failed = Your tournaments could not be loaded.
together-host-tournament = Host a tournament
# $rank is the reader's, or 0.
together-event =
    { $status ->
        [waiting] Starting soon
        [playing] On now
       *[over] { DATETIME($date, day: "numeric", month: "long") }{ $rank ->
            [0] {""}
           *[other] , place { $rank }
        }
    }
together-open = Open
together-open-named = Open { $name }

## Friends

together-friends = Friends
together-friends-detail = See who is online, and challenge them to a quick game or one of days.
together-to-friends = Your friends

## Tables, and the people in them

together-rank = #
together-name = Name
together-points = Points
together-print = Print
together-change = Change { $name }
together-new-name = New name
together-make-up-name = Make one up
together-rename = Rename
together-remove = Remove
together-remove-question = Remove { $name }?
