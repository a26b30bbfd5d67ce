community-sections = Comunidade
community-find-opponent = Jogar com alguém

community-watch-title = Assistir
community-watch-intro = Partidas da busca de adversário, ao vivo. As partidas por convite não aparecem.
community-watch-failed = Não foi possível carregar as partidas em andamento.
community-watch-empty = Tudo calmo por aqui
community-watch-empty-detail = As partidas aparecem aqui sozinhas assim que começam. A próxima pode ser a sua.

community-leaderboard-title = Ranking
community-leaderboard-intro = Os melhores no Super Jogo da Velha neste servidor. A pontuação entra aqui depois de umas 15 partidas ranqueadas.
community-leaderboard-failed = Não foi possível carregar o ranking.
community-leaderboard-empty = O primeiro lugar está vago
community-leaderboard-empty-detail = Jogue o Super Jogo da Velha com uma conta, contra outras contas. Depois de umas 15 partidas, sua pontuação perde o ponto de interrogação e aparece aqui. Partidas contra seus próprios robôs não contam.
leaderboard-rank = Lugar
leaderboard-player = Nome
leaderboard-games = Jogos
leaderboard-rating = Pontuação
leaderboard-sign-up = Criar uma conta

community-bots-title = Robôs
community-bots-intro = Programas que os jogadores conectaram a este servidor. Estes estão online agora.
community-bots-failed = Não foi possível carregar os robôs.
community-bots-empty = Nenhum robô online
community-bots-empty-detail = Qualquer motor que fale UGI pode jogar aqui, com um token da sua conta.
bots-challenge = Desafiar
bots-challenge-named = Desafiar { $name }
bots-connect = Conectar um robô
