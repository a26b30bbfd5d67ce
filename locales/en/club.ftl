### A club.

club-failed = The club could not be loaded.
club-closed = Members only
club-closed-detail = This device has no place in the club, or the club is gone. A personal code brings your place back.
club-enter-code = Enter a code
club-summary =
    You are { $name } · { $members ->
        [one] 1 member
       *[other] { $members } members
    }
club-sections = Parts of the club
club-tab =
    { $tab ->
       *[events] Events
        [practice] Practice
        [members] Members
    }

## Events

club-no-tournaments = None so far.
club-season = The season
club-season-empty = The table fills as tournaments end.
club-season-detail = Since { DATETIME($date, day: "numeric", month: "long", year: "numeric") }. A win is 1 point and a draw ½.
club-games = Games
club-attendance =
    { $tournaments ->
        [one] 1 tournament
       *[other] { $tournaments } tournaments
    }{ $won ->
        [0] {""}
       *[other] , won { $won }
    }
club-new-season = New season
club-season-question = Begin a new season?
club-season-warning = The table starts again from nothing. Past tournaments keep their results.

## Practice

club-tasks = Lessons and puzzles
club-tasks-detail = Members find these here, and you see who has done each.
club-own-tasks =
    { $tasks ->
        [0] Nothing is set just now.
       *[other] You have done { $done } of { $tasks }.
    }
club-puzzle = Puzzle { $number }
# A puzzle counts once it is tried, whether or not it was solved.
club-done =
    { $kind ->
        [puzzle] Tried
       *[lesson] Done
    }
club-not-done =
    { $kind ->
        [puzzle] Not tried
       *[lesson] Not done
    }
club-done-by =
    { $kind ->
        [puzzle] Tried by { $done } of { $members }
       *[lesson] Done by { $done } of { $members }
    }
club-slip = To get back into { $club }, type this at { $address }
club-remove-task = Take { $name } off the list
club-set-work = Set practice
club-set-puzzles = { $count } puzzles
club-set-lesson = A lesson
club-lessons-failed = The lessons could not be loaded.
club-set = Set lesson
club-set-named = Set lesson: { $name }
club-is-set = Is set
club-mistakes = Commonest mistakes
club-mistakes-failed = The coach could not read the games.
club-mistakes-reading = The coach has read { $reviewed } of { $games } games…
club-mistakes-detail =
    { $games ->
        [0] The coach reads the club's games once some have been played.
        [one] What the coach found in the club's one game.
       *[other] What the coach found in the club's last { $games } games.
    }
club-times = { $count }×
club-worksheet = On paper
club-worksheet-detail = Six puzzles on one page, and their answers on another.
club-make-worksheet = Make a worksheet

## Members

club-invite = Invite members
club-new-code = New code
club-new-code-question = Give the club a new code?
club-new-code-detail = The old code and its link stop working. Members stay in.
club-own-code = Your personal code
club-own-code-detail = It brings your place to another device. Write it down, and keep it to yourself.
club-host-code-detail = It is your only way back into this club if this browser forgets you. Write it down: whoever has it can take over as host.
club-show-code = Show my code
club-hide-code = Hide my code
club-not-you = Not you?
club-member-code = This personal code brings their place to another device.
club-print-codes = Print everyone's codes
club-remove-detail = They lose their place and their points, and their name leaves the standings.
club-exit =
    { $act ->
        [delete] Delete the club
       *[leave] Leave the club
    }
club-exit-question =
    { $act ->
        [delete] Delete { $name }?
       *[leave] Leave { $name }?
    }
club-exit-detail =
    { $act ->
        [delete] Its members, tournaments and games are deleted for good.
       *[leave] You lose your place and your points, and your name leaves the standings.
    }
