start-headline = Nove tabuleiros. Um jogo.
start-pitch = O jogo da velha em que cada jogada escolhe o tabuleiro onde o adversário tem que jogar.
start-how-to-play = Aprenda em 1 minuto
start-sample = Uma partida de Super Jogo da Velha
start-opponents = Conheça os adversários
start-together = Clubes e torneios
start-watch = Assista a outras partidas

setup-opponent = Adversário
setup-mode-computer = Computador
setup-mode-local = Mesma tela
setup-mode-friend = Convidar
setup-mode-pairing = Alguém
setup-needs-server = Esperando conexão…
setup-go-computer = Jogar
setup-go-local = Jogar
setup-go-friend = Criar link
setup-go-pairing = Buscar adversário

setup-rules = Jogo
setup-level = Nível
setup-level-perfect = Nunca perde
setup-level-fallible = Dá para vencer

setup-your-name = Seu nome
setup-their-name = Nome do outro
setup-guest = Visitante

setup-clock = Relógio
setup-no-clock = Nenhum
setup-slow-clock = Dias
setup-days = Dias por jogada
setup-custom-clock = Outro
setup-minutes = Minutos por lado
setup-increment = Extra por jogada (s)

setup-more = Marcas e quem começa
setup-more-with-name = Nome, marca e quem começa
setup-your-mark = Sua marca
setup-random-mark = Sortear
setup-first = Quem começa
setup-random-first = Sortear
