### The account screen.

account-failed = Signing up or in needs a connection.

## Signing up and signing in

account-headline = Take your games with you
account-intro = An account is optional. It takes a name and a password, and no email address.
account-benefit-games = Your games and progress, on every device
account-benefit-rating = A rating, and a place on the leaderboard
account-benefit-bot = A seat for a bot of your own
account-choice = New here, or back again?
account-form-sign-up = Sign up
account-form-sign-in = Sign in
account-submit-sign-up = Create my account
account-submit-sign-in = Sign in
account-keeps-games = The games that you have played in this browser come with you.
account-bring-games = Bring my games along
account-bring-games-detail = Those that you played in this browser as a guest, and your studies.
account-leave-games-detail = Left behind, they and your studies are lost for good, and so is your seat in any game in play.
account-signed-out = This device has been signed out. That happens when the password is changed or the account is deleted elsewhere, or when you sign out in another tab.
account-name = Name
account-name-hint = 2 to 40 characters. Everyone can see it.

## Signed in

account-profile = My profile
account-sign-out = Sign out
account-unsent-question = Sign out and lose recent play?
account-unsent-detail = Some of your games, studies or progress have not reached the server, and signing out deletes them from this device. To keep them, wait for a connection, or save them to a file under My games.
account-unsent-move = No file holds an unsent move: that needs a connection.
account-actions = Your account
account-moderation = Moderation
account-export-ties = Download the rest
account-export-ties-detail = Your studies, clubs, tournaments, friends and reports
account-export = Export my games
account-export-detail = Every record, in one text file.
account-delete = Delete my account
account-delete-detail = This cannot be undone.
account-delete-warning = Your profile, rating and bots go for good, and so does any club that you host. Unfinished games are forfeited. Games against others stay, without your name. Export your games first if you want to keep them.
account-delete-for-good = Delete for good
account-deleted = Your account is deleted.

## Passwords

password-label = Password
password-hint = 8 to 200 characters, and hard to guess. Keep it safe: we cannot email you a new one.
password-show = Show the password
password-change = Change password
password-change-detail = Signs out your other devices.
password-current = Current password
password-new = New password
password-changed = Your password is changed.

## Bots' tokens. $name is a bot's name.

token-title = Your bots
token-intro = A token seats any UGI engine here under a name of its own, marked as a bot, for anyone to challenge.
token-failed = Your bots could not be loaded.
token-name = Name of a new bot
token-make = Make a token
token-since = Since { DATETIME($date, dateStyle: "medium") }
token-ready = { $name } is ready
token-run = Run this to seat it. To use your own engine, put its command after the last two dashes.
token-once = The token is shown only this once. Keep it as you would a password.
token-command = Command
token-copy = Copy
token-copied = Command copied
token-done = Done
token-replace = Replace
token-replace-title = Replace the token of { $name }?
token-replace-detail = Its present token stops working. The bot keeps its rating.
token-revoke = Revoke
token-revoke-named = Revoke { $name }
token-revoke-title = Revoke the token of { $name }?
token-revoke-detail = The bot stops playing at once. A new token under the same name brings it back, with its rating.
