### The callout that tells of an online game on any other screen. A line has room for about 17 letters on a phone.

inbox-label = Notice
inbox-dismiss = Dismiss

## News of a game. $name is the opponent's.

inbox-title =
    { $kind ->
        [friend] { $name } joined
        [paired] You are paired
       *[turn] Your move
        [draw] Draw offered
        [takeback] Take-back asked
        [rematch] Rematch offered
        [won] You won
        [lost] You lost
        [drawn] A draw
        [aborted] Game called off
        [declined] Not accepted
    }
inbox-against = Against { $name }
inbox-by = By { $name }
inbox-begun = The game is on
# After that, the game is called off, or is lost, or the opponent may claim it.
inbox-due =
    { $seconds ->
        [0] Move now or lose
       *[other] Move within { $seconds } s
    }
# The time is up, and the game goes on until the opponent claims it.
inbox-claim = They may claim it

## A challenge

inbox-challenge = A challenge
inbox-from = From { $name }

## A club

inbox-to-club = Back to the club
inbox-to-club-detail = For the next task

## Quick pairing

inbox-seeking = Searching
inbox-seeking-detail = No one yet
inbox-cancel-seek = Cancel the search

## The connection

inbox-cut-game = Your game goes on
inbox-cut-seek = Search interrupted
inbox-seek-lost = Search ended
inbox-seek-lost-detail = You were offline

## The account

inbox-signed-out = Signed out
inbox-sign-in = Sign in again
inbox-suspended = Suspended
inbox-suspended-detail = From online play
