### A moderator's screen.

moderation-title = Moderation
moderation-failed = The reports could not be loaded.
moderation-reports = Reports
moderation-open =
    { $count ->
        [0] None is open.
       *[other] The oldest first. Each stays until you close it.
    }
moderation-time = { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
moderation-now-named = now { $name }
moderation-suspended = suspended
moderation-act = Act
moderation-act-on = Act on { $name }
moderation-without-report = Without a report
moderation-see-game = See the game
moderation-verb =
    { $act ->
        [suspend] Suspend
        [reinstate] Reinstate
        [undo_ratings] Undo ratings
       *[close] Close the report
    }
moderation-question =
    { $act ->
        [suspend] Suspend { $name }?
       *[undo_ratings] Undo the rated games of { $name }?
    }
moderation-warning =
    { $act ->
        [suspend] They give up their online games, and can start none until they are reinstated.
       *[undo_ratings] They and each opponent get back what those games did to their ratings. This cannot be reversed.
    }

## The log

moderation-log = Log
moderation-log-detail = What moderators have done, the newest first.
moderation-former = a former player
moderation-entry =
    { $act ->
        [rename] Renamed { $name } to { $renamed }
        [suspend] Suspended { $name }
        [reinstate] Reinstated { $name }
        [undo_ratings] Undid the ratings of { $name }
       *[close] Closed a report on { $name }
    }
