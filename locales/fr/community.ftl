community-sections = Communauté
community-find-opponent = Trouver un adversaire

community-watch-title = En direct
community-watch-intro = Suis en direct les parties « Au hasard ». Les parties sur invitation n’apparaissent pas ici.
community-watch-failed = Impossible de charger les parties en cours.
community-watch-empty = Tout est calme
community-watch-empty-detail = Les parties apparaissent ici toutes seules dès qu’elles commencent. La prochaine sera peut-être la tienne.

community-leaderboard-title = Classement
community-leaderboard-intro = Les meilleurs de ce serveur au super morpion, une fois leur cote stabilisée par environ 15 parties classées.
community-leaderboard-failed = Impossible de charger le classement.
community-leaderboard-empty = La première place est libre
community-leaderboard-empty-detail = Joue au super morpion avec un compte, contre d’autres comptes. Après environ 15 parties, ta cote perd son point d’interrogation et apparaît ici. Les parties contre tes propres robots ne comptent pas.
leaderboard-rank = Rang
leaderboard-player = Nom
leaderboard-games = Parties
leaderboard-rating = Cote
leaderboard-sign-up = Créer un compte

community-bots-title = Robots
community-bots-intro = Des programmes que des joueurs ont connectés à ce serveur. Ceux-ci sont en ligne.
community-bots-failed = Impossible de charger les robots.
community-bots-empty = Aucun robot en ligne
community-bots-empty-detail = Tout moteur qui parle UGI peut jouer ici, avec un jeton de ton compte.
bots-challenge = Défier
bots-challenge-named = Défier { $name }
bots-connect = Connecter un robot
