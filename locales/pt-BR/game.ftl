game-title = { $first } contra { $second }
game-title-your-move = ● Sua vez
game-load-failed = Não foi possível carregar a partida.

## Status lines. Where room is short, the article stands for "tabuleiro": "o de cima à esquerda".

status-to-move =
    { $who ->
        [you] Sua vez
       *[other]
            { $name ->
                [X] Vez do X
                [O] Vez do O
               *[other] Vez de { $name }
            }
    }
status-to-move-in =
    { $who ->
        [you] Sua vez: tabuleiro { $place }
       *[other]
            { $name ->
                [X] Vez do X: tabuleiro { $place }
                [O] Vez do O: tabuleiro { $place }
               *[other] { $name } joga no { $place }
            }
    }
status-to-move-anywhere =
    { $who ->
        [you] Sua vez: qualquer tabuleiro aberto
       *[other]
            { $name ->
                [X] Vez do X: qualquer tabuleiro aberto
                [O] Vez do O: qualquer tabuleiro aberto
               *[other] { $name }: qualquer tabuleiro aberto
            }
    }
status-thinking = { $name } está pensando
status-sending = Enviando sua jogada…
status-past =
    { $ply ->
        [0] Antes da primeira jogada
       *[other] Jogada { $ply } de { $plies }
    }
status-timer = Tempo de jogo
status-spoken = { $sentence }.

status-opening =
    { $who ->
        [you] Você joga com o { $mark } e começa
       *[other] { $name } joga com o { $mark } e começa
    }
status-played =
    { $who ->
        [you] Você jogou { $move }
       *[other] { $name } jogou { $move }
    }
status-won-board =
    { $who ->
        [you] Você ganhou o { $place } com { $move }
       *[other] { $name } ganhou o { $place } com { $move }
    }
status-filled-board =
    { $who ->
        [you] Você empatou o { $place } com { $move }
       *[other] { $name } empatou o { $place } com { $move }
    }
status-sends =
    { $who ->
        [you] { $move } manda você ao { $place }
       *[other] { $move } manda { $name } ao { $place }
    }
status-frees =
    { $who ->
        [you] { $move } dá jogada livre para você
       *[other] { $move } dá jogada livre para { $name }
    }
status-ends = { $move } termina a partida

status-not-your-turn = Espere a sua vez
status-seat-moved = Seu lugar passou para outro aparelho.
status-watching = Você está assistindo à partida
status-move-pending = Ainda enviando a última jogada
status-hours-left =
    { $hours ->
        [1] Resta menos de 1 hora
       *[other] Restam { $hours } horas
    }
status-days-left = Restam { $days } dias
status-first-move-due =
    { $seconds ->
        [1] 1 segundo para a primeira jogada
       *[other] { $seconds } segundos para a primeira jogada
    }

## The result

result-won =
    { $who ->
        [you] Você venceu!
       *[other] { $name } venceu!
    }
result-beat = Você venceu { $name }!
result-lost = { $name } venceu
result-draw = Empate
result-declined = Desafio recusado
result-aborted = Partida anulada

ending-line =
    { $rules ->
        [classic] Três em linha
       *[other] Três tabuleiros em linha
    }
ending-full =
    { $rules ->
        [classic] Deu velha: o tabuleiro encheu
       *[other] Todos os tabuleiros decididos, sem linha
    }
ending-boards =
    { $most ->
        [1] 1 tabuleiro a { $fewest }
       *[other] { $most } tabuleiros a { $fewest }
    }
ending-dead = Não dava mais para fazer linha
ending-agreement = Por acordo
ending-aborted = Não conta para ninguém
ending-forfeit =
    { $who ->
        [you] Você desistiu
       *[other] { $name } desistiu
    }
ending-time =
    { $who ->
        [you] Seu tempo acabou
       *[other] O tempo de { $name } acabou
    }
ending-missed =
    { $who ->
        [you] Você não fez a primeira jogada
       *[other] { $name } não apareceu
    }
ending-left =
    { $who ->
        [you] Você saiu da partida
       *[other] { $name } saiu da partida
    }

## The players' cards and the toss

seat-list = Jogadores
seat-open = Lugar vago
seat-you = Você
seat-player = Jogador { $number }
seat-bot = Robô
seat-guest = Visitante
seat-former = Ex-jogador
seat-provisional = { $rating }?
seat-boards =
    { $count ->
        [1] 1 tabuleiro
       *[other] { $count } tabuleiros
    }
seat-wins =
    { $count ->
        [1] { $figure } vitória
       *[other] { $figure } vitórias
    }
seat-connected = Online
seat-away = Ausente
seat-clock =
    { $who ->
        [you] Seu relógio
       *[other] Relógio de { $name }
    }

toss-question = Quem começa?
toss-dealt =
    { $who ->
        [you] Você joga com o { $mark }
       *[other] { $name } joga com o { $mark }
    }
toss-first =
    { $who ->
        [you] Você começa
       *[other] { $name } começa
    }
toss-skip = Toque para começar

## The buttons and the result sheet

action-hint = Dica
action-show-move = Ver a jogada
action-review = Revisar
action-take-back = Desfazer
action-draw = Empate
action-abort = Anular
action-forfeit = Desistir
action-forfeit-question = Desistir desta partida?
action-forfeit-detail = A partida acaba e conta como vitória para { $winner }.
action-forfeit-who = Quem desiste?
action-forfeit-who-detail = A partida acaba e conta como vitória para a outra pessoa.
action-new-game = Nova partida
action-new-game-short = Novo jogo
action-new-game-question = Começar uma nova partida?
action-new-game-detail = Esta partida não acabou. Ela será anulada e não vai contar para ninguém.
action-home = Início
action-download = Baixar o registro

sheet-title = Resultado
sheet-score = { $first } × { $second }
sheet-boards = Tabuleiros
sheet-moves =
    { $count ->
        [1] Jogada
       *[other] Jogadas
    }
sheet-star =
    { $star ->
       *[win] Vitória
        [unaided] Sem ajuda
        [second] Jogando em 2º
    }
sheet-star-earned = Estrela conquistada
sheet-star-open = Estrela a conquistar
sheet-review-title = Como foi?
sheet-review-detail = Revise com o treinador.
sheet-own-best = Seu melhor momento
sheet-best = O melhor momento
sheet-play-next = Enfrentar { $opponent }
sheet-play-again = Jogar de novo
sheet-try-again = Tentar de novo
sheet-standings =
    { $seconds ->
        [0] Ver classificação
       *[other] Ver classificação ({ $seconds })
    }
sheet-rematch = Revanche
sheet-next-game = Próximo jogo
sheet-opponents = Adversários

## The guide in a first game

newcomer-title = Guia
newcomer-skip = Pular
newcomer-your-cell = Sua casa diz onde o outro joga
newcomer-your-cell-detail = A casa { $place } manda o adversário ao tabuleiro { $place }.
newcomer-their-cell = A casa do outro diz onde você joga
newcomer-their-cell-detail = A casa { $place } manda você ao tabuleiro { $place }.
newcomer-goal = Três em linha ganham um tabuleiro
newcomer-goal-detail = Três tabuleiros em linha vencem a partida.
newcomer-your-free-move = Você tem uma jogada livre
newcomer-your-free-move-detail = Você caiu num tabuleiro terminado, então pode jogar em qualquer lugar.
newcomer-their-free-move = Você deu uma jogada livre
newcomer-their-free-move-detail = Você mandou o outro lado a um tabuleiro terminado, e aí valia jogar em qualquer lugar.

## The series

series-game = Jogo
series-opponent = Adversário
series-person = Uma pessoa
series-computer = Computador
series-locked = Travado
series-locked-detail = Trava quando a partida começa
series-names = Mudar nomes
series-names-save = Salvar
series-score-kept = Cada dupla de jogadores tem seu próprio placar. O da dupla anterior fica guardado.
series-title = Série
series-draws =
    { $count ->
        [1] 1 empate
       *[other] { $count } empates
    }
series-clear = Zerar
series-clear-question = Zerar o placar?
series-clear-detail = As vitórias e os empates desta dupla voltam a zero.

## The connection, and what needs an answer

cut-reconnecting = Reconectando…
cut-unsent = Jogada não enviada.
cut-kept = Ela fica guardada.
cut-safe = Sua partida está a salvo.
cut-own-clock = Seu relógio corre.
cut-clocks = Os relógios não param.
cut-claim =
    { $seconds ->
        [0] Talvez { $name } já possa pedir a vitória.
       *[other] { $name } pode pedir a vitória em { $seconds } s.
    }
cut-lose =
    { $seconds ->
        [0] Acabou o tempo da primeira jogada.
       *[other] Você perde a partida em { $seconds } s.
    }
cut-abort =
    { $seconds ->
        [0] Acabou o tempo da primeira jogada.
       *[other] A partida será anulada em { $seconds } s.
    }
cut-database = O servidor ainda não consegue salvar sua jogada. O tempo perdido será devolvido.

prompt-their-offer =
    { $kind ->
       *[draw] { $name } oferece empate
        [takeback] { $name } pede para desfazer
        [rematch] { $name } quer revanche
    }
prompt-own-offer =
    { $kind ->
       *[draw] Você ofereceu empate
        [takeback] Você pediu para desfazer
        [rematch] Você ofereceu revanche
    }
prompt-declined =
    { $kind ->
       *[draw] { $name } recusou o empate.
        [takeback] { $name } não deixou desfazer.
        [rematch] { $name } recusou a revanche.
    }
prompt-accept = Aceitar
prompt-decline = Recusar
prompt-withdraw = Retirar
prompt-away = { $name } está ausente.
prompt-claim-in = Você pode pedir a vitória em { $seconds } s.
prompt-left = { $name } saiu
prompt-claim = Pedir a vitória
prompt-dead = Ninguém mais pode fazer linha
prompt-call-draw = Empatar
prompt-play-on = Continuar
