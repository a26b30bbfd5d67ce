### The three screens about other players.

community-sections = Community
community-find-opponent = Play someone

## Watch

community-watch-title = Watch
community-watch-intro = Games from quick pairing, as they are played. Games by invitation stay unlisted.
community-watch-failed = The games in play could not be loaded.
community-watch-empty = All quiet just now
community-watch-empty-detail = Games appear here by themselves as soon as they begin. The next could be yours.

## Leaderboard

community-leaderboard-title = Leaderboard
community-leaderboard-intro = The best at Ultimate on this server, once about 15 rated games have settled their rating.
community-leaderboard-failed = The leaderboard could not be loaded.
community-leaderboard-empty = First place is free
community-leaderboard-empty-detail = Play Ultimate from an account, against other accounts. After about 15 games your rating loses its question mark, and stands here. Games against your own bots do not count.
leaderboard-rank = Rank
leaderboard-player = Player
leaderboard-games = Games
leaderboard-rating = Rating
leaderboard-sign-up = Create an account

## Bots

community-bots-title = Bots
community-bots-intro = Programs that players have connected to this server. These are online now.
community-bots-failed = The bots could not be loaded.
community-bots-empty = No bot is online
community-bots-empty-detail = Any engine that speaks UGI can take a seat here, with a token from your account.
bots-challenge = Challenge
bots-challenge-named = Challenge { $name }
bots-connect = Connect a bot
