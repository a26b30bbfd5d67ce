### A tournament: its screen, its host and its wall.

tournament-failed = The tournament could not be loaded.
tournament-cut = Reconnecting. Your place and your points are safe.
tournament-to-club = The club
tournament-next = Next in the club
tournament-format =
    { $system ->
        [arena] Arena, { $minutes } min
       *[swiss] Swiss, { $rounds ->
            [one] 1 round
           *[other] { $rounds } rounds
        }
    }
tournament-round = Round { $round } of { $rounds }
tournament-paused = Paused
tournament-in-play =
    { $games ->
        [0] No games in play
        [one] 1 game in play
       *[other] { $games } games in play
    }
tournament-invite = Invite players
tournament-how = How it works
tournament-how-detail =
    { $system ->
        [arena] A win scores 2 and a draw 1, and both double after two wins running. A draw agreed before move 20 scores nothing. A game that is still on when time runs out may be finished, but does not count.
       *[swiss] A win scores 1, a draw ½, and a round without an opponent 1. You meet those who have scored as you have, and no one twice. Ties go to whoever beat the higher scorers.
    } Make your first move within 30 seconds, or you lose that game.

## The standings

tournament-standings =
    { $status ->
        [waiting] Players
       *[playing] Standings
        [over] Results
    }
tournament-players =
    { $players ->
        [0] No one has joined
        [one] 1 player
       *[other] { $players } players
    }
tournament-tiebreak = tie-break { $tiebreak }
tournament-date = { DATETIME($date, dateStyle: "long") }
tournament-and-others = and others
# $points is $score as it is shown, such as 2½.
tournament-points =
    { $score ->
        [one] 1 point
       *[other] { $points } points
    }
tournament-record = { $wins } won, { $draws } drawn, { $losses } lost
tournament-state =
    { $state ->
       *[playing] playing
        [bye] bye
        [absent] away
        [left] on a break
    }
tournament-streak = On a streak: double points

## Under a game's board

tournament-own-rank = Place { $rank } of { $players }
tournament-game-may-not-count = This game counts only if it ends before the arena does.
tournament-game-too-late = The tournament is over. You may finish this game, but it does not count.

## What the reader is to do now

step-join-title = Come and play
step-play-too = Play as well
step-join = Join
step-you-are = You are in, as { $name }
step-before-start = The host will start soon. Stay here, and your game will open by itself.
step-paused = The host has paused the tournament.
step-looking = Looking for your next opponent…
step-bye = You have no opponent this round, and get a point for it.
step-other-games =
    { $games ->
        [one] One game of this round is still on.
       *[other] { $games } games of this round are still on.
    }
step-next-round = The next round begins in { $seconds } s.
step-leave = Leave
step-take-break = Take a break
step-away =
    { $state ->
        [absent] You missed a game
       *[left] You are on a break
    }
step-away-detail = You keep your points, and get no games until you are back.
step-return = I'm back
step-you-play = You play { $name }
step-you-begin = You move first.
step-they-begin = They move first.
step-play = Play
step-back-to-game = Back to your game
step-finished =
    { $rank ->
        [1] You won the tournament!
       *[other] You finished in place { $rank } of { $players }
    }
step-record = You won { $wins }, drew { $draws } and lost { $losses }.
step-over = This tournament is over
step-too-late = It is too late to join, but you can watch
step-removed = The host has removed you

## The host

host-name = Name
host-usual-name =
    { DATETIME($date, weekday: "long") } { $system ->
        [arena] arena
       *[swiss] Swiss
    }
host-system = Kind
host-system-name =
    { $system ->
        [arena] Arena
       *[swiss] Swiss
    }
host-system-detail =
    { $system ->
        [arena] As many games as fit in the time. Best for a lesson.
       *[swiss] Rounds, in which all play at once. Best for finding a champion.
    }
host-minutes = Minutes
host-rounds = Rounds
host-clock = Minutes each + seconds a move
host-bots = Bots may enter
host-bots-detail = Programs can join with their token.
host-create = Create it
host-controls = You are the host
host-joined =
    { $players ->
        [0] Start once everyone has joined. Latecomers can still get in.
        [one] 1 player has joined. Latecomers can still get in.
       *[other] { $players } players have joined. Latecomers can still get in.
    }
host-start = Start
host-pause = Pause
host-go-on = Go on
host-next-round = Next round now
host-extend =
    { $system ->
        [arena] Add { $minutes } min
       *[swiss] Add a round
    }
host-end = End now
host-end-question = End the tournament now?
host-end-detail = The standings become final. Games in play may be finished, but do not count.
host-remove-detail = They forfeit a game in play, leave the standings and cannot come back. Their opponents keep their points.
host-wall = Show the wall
host-results = The results
host-spreadsheet = Spreadsheet

## The wall

wall-subtitle =
    { $status ->
        [waiting] { $players } joined
       *[playing] { $players } playing
        [over] Final results
    }
wall-full-screen = Full screen
wall-close = Leave the wall
wall-next-round = Next round in { $time }
wall-pairing = Waiting for players
