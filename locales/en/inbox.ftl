### The callout that tells of an online game on any other screen. A line has room for about 17 letters on a phone.

inbox-label = Notice
inbox-dismiss = Dismiss

## Someone waits for the reader. $name is the opponent's.

inbox-title =
    { $kind ->
        [friend] { $name } has come
        [paired] You are paired
       *[turn] Your move
        [draw] Draw offered
        [takeback] Take-back asked
        [rematch] Rematch offered
    }
inbox-against = Against { $name }
inbox-begun = The game is on
# After that, the game is called off.
inbox-due-abort = Move within { $seconds } s
# After that, the opponent may claim the game.
inbox-due-claim =
    { $seconds ->
        [0] It can be claimed
       *[other] Claimable in { $seconds } s
    }

## Quick pairing

inbox-seeking = Searching
inbox-seeking-detail = No one yet
inbox-cancel-seek = Cancel the search
inbox-seek-lost = Search ended
inbox-seek-lost-detail = You were offline

## The account

inbox-signed-out = Signed out
inbox-sign-in = Sign in again
