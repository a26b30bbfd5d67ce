### Friends, phrases, blocks and reports.

people-failed = Your friends could not be loaded.
people-followed = People you follow
people-no-friends = No one yet. Follow an account by its name, or anyone from the menu under a game that you play with them.
people-account-name = An account's name
people-follow = Follow
people-following = Following
people-challenged = has your challenge
people-unfollow = Stop following
people-online = Online
people-offline = Away
people-score = You won { $wins }, drew { $draws }, lost { $losses }
people-more = More about { $name }

## Challenges

people-challenges = Challenges for you
people-answer = Answer
people-answer-named = Answer { $name }
people-challenge = Challenge
people-challenge-named = Challenge { $name }
people-pace = Minutes + seconds a move, or days a move
people-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
people-send-challenge = Send the challenge

## Phrases

people-phrase =
    { $phrase ->
        [good_luck] Good luck
        [nice_move] Nice move
        [oops] Oops
       *[thanks] Thanks
        [good_game] Good game
        [well_played] Well played
    }
people-says = { $name }: “{ $words }”
people-you-said = You said “{ $words }”

## Notices of a turn

people-notices = Tell me when it is my move
people-notices-detail = A notice on this device, for all your slow games.
people-notices-asking = Asking your browser…
people-notices-denied = This browser does not allow notices from here. You can change that in its settings for this site.
people-no-notices = Notices cannot reach this browser. The tab's title and the app's icon show when it is your move.

## Keeping order

people-block = Block
people-block-detail = You will never be seated together, except in a tournament.
people-blocked = { $name } is blocked. You can undo that under Friends.
people-blocked-title = Blocked
# Of one player.
people-is-blocked = Blocked
people-unblock = Unblock
people-unblock-named = Unblock { $name }
people-report = Report to a moderator
people-complaint =
    { $reason ->
        [name] Rude name
        [cheating] Cheating
       *[conduct] Bad manners
    }
people-reported = Thank you. Your report is with the moderators.
