community-sections = Comunidad
community-find-opponent = Jugar con alguien

community-watch-title = Mirar
community-watch-intro = Partidas de emparejamiento rápido, en vivo. Las partidas por invitación no aparecen.
community-watch-failed = No se pudieron cargar las partidas en curso.
community-watch-empty = Todo tranquilo por ahora
community-watch-empty-detail = Las partidas aparecen aquí solas en cuanto empiezan. La próxima podría ser la tuya.

community-leaderboard-title = Ranking
community-leaderboard-intro = Los mejores en Ultimate de este servidor, cuando su puntuación ya es estable, tras unas 15 partidas puntuables.
community-leaderboard-failed = No se pudo cargar el ranking.
community-leaderboard-empty = El primer puesto está libre
community-leaderboard-empty-detail = Juega Ultimate con una cuenta, contra otras cuentas. Tras unas 15 partidas, tu puntuación pierde el signo de interrogación y aparece aquí. Las partidas contra tus propios bots no cuentan.
leaderboard-rank = Puesto
leaderboard-player = Nombre
leaderboard-games = Partidas
leaderboard-rating = Puntuación
leaderboard-sign-up = Crear una cuenta

community-bots-title = Bots
community-bots-intro = Programas que los jugadores conectaron a este servidor. Estos están disponibles ahora.
community-bots-failed = No se pudieron cargar los bots.
community-bots-empty = No hay ningún bot conectado
community-bots-empty-detail = Cualquier motor que hable UGI puede jugar aquí, con un token de tu cuenta.
bots-challenge = Desafiar
bots-challenge-named = Desafiar a { $name }
bots-connect = Conectar un bot
