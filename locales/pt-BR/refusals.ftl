## Moves and positions

game-over = A partida acabou.
cell-taken = Essa casa está ocupada.
wrong-board =
    Você tem que jogar no tabuleiro { $board ->
        [1] de cima à esquerda
        [2] de cima no meio
        [3] de cima à direita
        [4] do meio à esquerda
       *[5] do centro
        [6] do meio à direita
        [7] de baixo à esquerda
        [8] de baixo no meio
        [9] de baixo à direita
    }.
closed-board = Esse tabuleiro está fechado: jogue em qualquer outro.
bad-move = Uma jogada é um tabuleiro e uma casa, de 1 a 9, como 5-3; no clássico, só a casa.
position-classic-fields = Não é uma posição: deveria ter nove casas e de quem é a vez.
position-fields = Não é uma posição: deveria ter nove tabuleiros, de quem é a vez e o tabuleiro obrigatório ou -.
position-turn = Não é uma posição: a vez deveria ser x ou o.
position-boards = Não é uma posição: deveria ter nove tabuleiros separados por /.
position-cells = Não é uma posição: cada tabuleiro deveria ter nove casas, cada uma com x, o ou um ponto.
position-owners = Não é uma posição: deveria ter nove donos, cada um x, o, = ou um ponto.
position-forced = Não é uma posição: o tabuleiro obrigatório deveria ser de 1 a 9 ou -.
position-counts =
    Posição impossível: o X tem { $x ->
        [1] 1 marca
       *[other] { $x } marcas
    } e o O tem { $o }, então não pode ser a vez do { $turn }.
position-game-went-on = Posição impossível: o jogo continuou depois da vitória.
position-board-went-on = Posição impossível: houve jogada no tabuleiro { $board } depois que ele foi ganho.
position-two-winners = Posição impossível: o tabuleiro { $board } tem linhas das duas marcas.
position-needs-owners = Posição impossível: o tabuleiro { $board } tem linhas das duas marcas. Acrescente os donos.
position-other-owners = Posição impossível: pelas marcas, os donos são { $owners }.
position-forced-is-closed = Posição impossível: o tabuleiro { $board } está fechado, então o tabuleiro obrigatório é -.

## A game between two seats

not-a-player = Só quem joga esta partida pode fazer isso.
not-your-turn = Não é a sua vez.
stale-ply =
    { $moves ->
        [1] A partida mudou: agora ela tem 1 jogada.
       *[other] A partida mudou: agora ela tem { $moves } jogadas.
    }
not-started = A partida ainda está esperando um adversário.
game-started = A partida já começou.
names-are-fixed = Em uma partida online, cada pessoa joga com o próprio nome.
game-not-over = A partida ainda não acabou.
seat-taken = Alguém já ocupou esse lugar.
nothing-to-take-back = Você não tem jogada para desfazer.
computer-plays-on = O computador continua jogando enquanto ainda der para fazer uma linha.
no-claim = Em partidas com relógio, da busca de adversário ou contra robôs, você pode pedir a vitória depois que o adversário ficar 40 segundos ausente na vez dele.
too-many-changes = Esta partida já teve ofertas e jogadas desfeitas demais. Continue jogando ou desista.
no-offer = Essa oferta não vale mais.
offer-open = Sua outra oferta ainda está valendo. Retire-a primeiro.
too-many-offers = Você já fez ofertas suficientes desde a última jogada.
too-many-phrases = Você já falou bastante nesta partida.
not-online = Só quem joga uma partida online pode dizer algo.
not-in-a-tournament = Em partida de torneio, não dá para anular, desfazer jogadas nem jogar de novo.
suspended = A moderação suspendeu você, então você não pode jogar com outras pessoas neste servidor.
blocked = Você e essa pessoa não podem se enfrentar.
opponent-left = Seu adversário saiu.
opponent-busy = Seu adversário tem partidas demais em andamento para começar outra.

## Starting and finding games

no-such-game = Essa partida não existe.
too-many-names = Uma partida tem dois nomes.
bad-clock = O relógio tem de 1 a 10.800 segundos, com acréscimo de até 180.
bad-days = Uma partida lenta tem de 1 a { $most } dias por jogada e não tem relógio.
needs-friend = Em uma partida lenta ou um desafio, o adversário deve ser "friend", e não pode ser um robô.
bad-level = Os níveis do computador vão de 1 a 10.
start-is-over = Nesta posição, a partida já acabou.
too-many-games = Você tem { $most } partidas das últimas 24 horas sem terminar. Termine uma para começar outra.
bad-page = `before` deve ser o id de uma partida.
bad-utc-offset = `utc_offset` é em minutos, de -1440 a 1440.
bad-host = A requisição não indica um host válido.
people-only = A busca de adversário é para pessoas. Um robô espera ser desafiado.

## Games and progress from a device

online-game = Uma partida online é jogada no servidor, e não em um aparelho.
diverged = O servidor tem outros eventos para esta partida. Busque-os primeiro.
bad-event = O evento { $number } desta partida foi recusado. { $cause }
impossible-event = Nada que um jogador possa fazer leva a ele.
bad-time = A data dele não está entre os anos 1970 e 9999.
too-many-events = Um envio pode ter no máximo { $most } eventos.
game-too-long = Uma partida pode ter no máximo { $most } eventos.
bad-fact = Um id em um fato tem de 1 a { $most } caracteres ASCII, sem espaços.
bad-fact-field = O campo “{ $field }” de um fato está fora dos limites.
too-many-facts = O servidor guarda no máximo { $most } fatos do progresso de cada pessoa.

## Names

name-too-long = Um nome pode ter no máximo { $most } caracteres.
name-too-short = Este nome precisa de pelo menos { $least } caracteres.
name-holds-null = Um nome não pode ter o caractere nulo.
name-holds-invisible = Este nome não pode ter caracteres invisíveis.
name-is-two-dots = Um nome não pode ser só “..”.
name-is-blank = Digite um nome, por favor.
name-is-rude = Esse nome pode ofender alguém. Escolha outro, por favor.
name-taken = Esse nome, ou um parecido, já está em uso.
no-such-player = Não há ninguém com esse nome.

## Accounts

not-signed-in = Para fazer isso, comece como visitante ou entre na sua conta.
bad-token = Este token é desconhecido ou foi revogado.
no-account = Para fazer isso, entre em uma conta.
has-account = Você já tem uma conta.
account-keeps-name = Uma conta não muda de nome.
bad-password = A senha precisa ter de { $least } a { $most } caracteres.
guessable-password = Essa senha é fácil demais de adivinhar. Tente algumas palavras que só façam sentido juntas para você.
wrong-password = Essa senha está errada.
too-many-attempts = Muitas senhas erradas. Tente de novo daqui a cinco minutos.

## Bots

no-such-bot = Esse robô não existe para ser desafiado.
not-your-bot = Você não tem nenhum robô com esse nome.
bot-needs-friend = Para desafiar um robô, o adversário deve ser "friend".
bot-offline = Esse robô não está online.
bot-busy = Esse robô já está em todas as partidas que consegue jogar. Tente de novo daqui a pouco.
too-many-bots = Uma conta pode ter no máximo { $most } robôs.
bots-only = Isso exige o token de um robô. Crie um na página da sua conta.

## Tournaments and clubs

no-such-tournament = Esse torneio não existe, ou é de um clube do qual você não faz parte.
bad-arena = Uma arena tem de 1 a { $most } minutos e não tem rodadas.
bad-swiss = Um suíço tem de 1 a { $rounds } rodadas, com até { $pause } segundos entre elas, e não tem minutos.
bad-extension = Uma arena é prolongada com `minutes`, e um suíço com `rounds`.
too-long = Um torneio pode durar no máximo { $minutes } minutos ou { $rounds } rodadas.
too-many-tournaments = Você já organiza { $most } torneios que não acabaram. Encerre um para criar outro.
not-the-host = Só quem organiza pode fazer isso.
tournament-not-started = O torneio ainda não começou.
tournament-over = O torneio acabou.
too-few-players = Um torneio suíço precisa de pelo menos dois jogadores.
tournament-is-full = Este torneio está lotado: cabem { $most } jogadores.
too-late = Este torneio já passou da metade, então ninguém mais pode entrar.
removed = A organização removeu você deste torneio.
no-bots = Este torneio é só para pessoas.
no-such-entrant = Essa pessoa não está neste torneio.
too-much-coming-and-going = Isso já foi feito vezes demais neste torneio.
no-such-code = Esse código não leva a lugar nenhum. Confira cada letra ou pergunte a quem organiza se ele ainda vale.
too-many-codes = Já tentaram códigos demais na sua rede. Espere um pouco ou use o link de quem organiza.
no-such-club = Esse clube não existe, ou você não faz parte dele.
no-such-member = Essa pessoa não está neste clube.
host-stays = Quem organiza o clube não pode sair dele nem ocupar o lugar de um membro.
club-is-full = Este clube está lotado: cabem { $most } membros.
too-many-clubs = Você pode estar em no máximo { $most } clubes.
too-many-tasks = Um clube pode ter no máximo { $most } lições e enigmas como tarefa. Tire um da lista primeiro.

## Friends, order and notices

bad-whom = Indique a pessoa com exatamente um destes campos: `name`, `game` ou `friend`.
that-is-you = Essa pessoa é você.
too-many-ties = Você pode seguir ou bloquear no máximo { $most } pessoas.
not-a-moderator = Só a moderação pode fazer isso.
bad-subject = Indique a pessoa com exatamente um destes campos: `report` ou `name`.
no-such-report = Essa denúncia não existe.
bad-push-address = Os avisos só podem ir para um endereço HTTPS público.
bad-push-keys = Não é possível ler as chaves desta inscrição.

## The coach

game-and-moves = Informe uma partida (e, se quiser, o número de uma jogada) ou então uma posição inicial e jogadas.
game-in-progress = O treinador fica fora de uma partida online até ela acabar.
past-the-end =
    { $moves ->
        [1] Esta partida tem 1 jogada.
       *[other] Esta partida tem { $moves } jogadas.
    }
no-move = Não há jogada para avaliar.
no-such-step = Essa lição ou esse passo não existe.
no-such-puzzle = Esse enigma não existe.
bad-puzzle-rating = A pontuação vai de 0 a 4000, o desvio de 1 a 500 e a volatilidade de 0,001 a 1.
off-the-solution = As jogadas anteriores não são as da solução.
too-many-pasted = Um texto pode ter no máximo { $most } partidas.
no-book = O jogo clássico não tem livro de aberturas.
book-needs-empty-board = O livro só aceita jogadas a partir do tabuleiro vazio, e de nenhuma outra posição.
too-many-moves = Uma partida tem no máximo { $most } jogadas.

## Studies

no-such-study = Esse estudo não existe. Talvez tenha sido excluído, ou o aparelho de quem o criou ainda não o enviou.
bad-study-id = O id de um estudo tem 12 letras e dígitos.
not-your-study = Só quem criou um estudo pode mudá-lo.
diverged-study = O estudo mudou desde essa versão. Busque-o primeiro.
too-many-studies = O servidor guarda no máximo { $most } estudos por pessoa. Exclua um para abrir espaço.
too-large-a-study = Um estudo pode ter no máximo { $most } bytes.
bad-chapter-count = Um estudo tem de 1 a { $most } capítulos.
bad-chapter = Capítulo { $number }: { $cause }
bad-chapter-move = A jogada { $ply } ({ $move }) foi recusada. { $cause }
move-follows-none = Nenhuma jogada antes dela tem o número imediatamente anterior.
move-is-repeated = Outra variante já continua com ela a partir da mesma posição.
bad-glyph = O símbolo dela deve ter um ou dois dos sinais ! e ?.
bad-comment = Um comentário é um texto simples de no máximo { $most } caracteres.
bad-arrows = Uma posição pode ter no máximo { $most } setas, todas entre casas do seu tabuleiro.

## Any request

no-such-address = Não há nada neste endereço.
bad-method = Este endereço não aceita esse método.
not-a-websocket = Este endereço só aceita WebSockets.
bad-origin = Esta requisição veio de outro site.
bad-json = O corpo não é um objeto JSON: { $cause }.
bad-field = A requisição não é válida: { $cause }.
bad-query = A consulta não é válida: { $cause }.
body-cut-off = O corpo da requisição chegou incompleto.
body-too-large = O corpo da requisição pode ter no máximo { $most } bytes.
body-too-slow = O corpo da requisição demorou demais para chegar.
too-many-requests = Estão chegando pedidos demais do seu endereço. Espere um pouco, por favor.

## The server

busy = O servidor está muito ocupado. Tente de novo daqui a pouco.
unavailable = O servidor está sem acesso ao banco de dados. Sua partida está a salvo. O tempo perdido em partidas será devolvido.
disk-full = O disco do servidor está cheio, então isto não foi salvo. Nada mais se perdeu.
internal = Algo deu errado no servidor.
