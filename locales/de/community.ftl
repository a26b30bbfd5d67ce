community-sections = Community
community-find-opponent = Gegner suchen

community-watch-title = Zuschauen
community-watch-intro = Spiele aus der Gegnersuche, live. Spiele auf Einladung stehen nicht in der Liste.
community-watch-failed = Die laufenden Spiele ließen sich nicht laden.
community-watch-empty = Gerade ist alles ruhig
community-watch-empty-detail = Sobald ein Spiel beginnt, erscheint es hier von selbst. Das nächste könnte deins sein.

community-leaderboard-title = Rangliste
community-leaderboard-intro = Die Besten in Ultimate auf diesem Server, sobald sich ihre Wertung nach etwa 15 gewerteten Spielen eingependelt hat.
community-leaderboard-failed = Die Rangliste ließ sich nicht laden.
community-leaderboard-empty = Platz 1 ist noch frei
community-leaderboard-empty-detail = Spiel Ultimate mit einem Konto gegen andere mit Konto. Nach etwa 15 Spielen verliert deine Wertung ihr Fragezeichen und steht hier. Spiele gegen deine eigenen Bots zählen nicht.
leaderboard-rank = Platz
leaderboard-player = Name
leaderboard-games = Spiele
leaderboard-rating = Wertung
leaderboard-sign-up = Konto erstellen

community-bots-title = Bots
community-bots-intro = Bots sind Programme, die jemand mit diesem Server verbunden hat. Diese sind gerade online.
community-bots-failed = Die Bots ließen sich nicht laden.
community-bots-empty = Kein Bot ist online
community-bots-empty-detail = Jede Engine, die UGI spricht, kann hier mitspielen. Sie braucht ein Token aus deinem Konto.
bots-challenge = Duell
bots-challenge-named = { $name } herausfordern
bots-connect = Bot verbinden
