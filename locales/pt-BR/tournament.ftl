tournament-failed = Não foi possível carregar o torneio.
tournament-cut = Reconectando. Seu lugar e seus pontos estão a salvo.
tournament-to-club = O clube
tournament-next = A seguir no clube
tournament-format =
    { $system ->
        [arena] Arena, { $minutes } min
       *[swiss] Suíço, { $rounds ->
            [1] 1 rodada
           *[other] { $rounds } rodadas
        }
    }
tournament-round = Rodada { $round } de { $rounds }
tournament-paused = Em pausa
tournament-in-play =
    { $games ->
        [0] Nenhuma partida agora
        [1] 1 partida agora
       *[other] { $games } partidas agora
    }
tournament-invite = Convidar jogadores
tournament-how = Como funciona
tournament-how-detail =
    { $system ->
        [arena] Vitória vale 2 e empate vale 1, e os dois valem o dobro depois de duas vitórias seguidas. Empate por acordo antes da jogada 20 não vale nada. Se o tempo acabar no meio de uma partida, dá para terminá-la, mas ela não conta.
       *[swiss] Vitória vale 1, empate vale ½, e rodada sem adversário vale 1. Você enfrenta quem pontuou como você, e nunca a mesma pessoa duas vezes. No desempate, fica na frente quem venceu adversários com mais pontos.
    } Faça sua primeira jogada em até 30 segundos, ou você perde a partida.

## The standings

tournament-standings =
    { $status ->
        [waiting] Jogadores
       *[playing] Classificação
        [over] Resultados
    }
tournament-players =
    { $players ->
        [0] Ninguém entrou ainda
        [1] 1 participante
       *[other] { $players } participantes
    }
tournament-tiebreak = desempate { $tiebreak }
tournament-date = { DATETIME($date, dateStyle: "long") }
tournament-and-others = e outros
# [one] is meant here: "½ ponto", "1½ ponto".
tournament-points =
    { $score ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
tournament-record = venceu { $wins }, empatou { $draws }, perdeu { $losses }
tournament-state =
    { $state ->
       *[playing] jogando
        [bye] de folga
        [absent] ausente
        [left] em pausa
    }
tournament-streak = Em sequência: pontos em dobro

tournament-own-rank = { $rank }º lugar de { $players }
tournament-game-may-not-count = Esta partida só conta se acabar antes do fim da arena.
tournament-game-too-late = O torneio acabou. Você pode terminar esta partida, mas ela não conta.

## What the reader is to do now

step-join-title = Venha jogar
step-play-too = Jogar também
step-join = Entrar
step-you-are = Você entrou como { $name }
step-before-start = A organização vai começar em breve. Fique aqui, e sua partida abre sozinha.
step-paused = A organização pausou o torneio.
step-looking = Procurando seu próximo adversário…
step-bye = Você não tem adversário nesta rodada e ganha um ponto por isso.
step-other-games =
    { $games ->
        [1] Uma partida desta rodada ainda não acabou.
       *[other] { $games } partidas desta rodada ainda não acabaram.
    }
step-next-round = A próxima rodada começa em { $seconds } s.
step-leave = Sair
step-take-break = Fazer uma pausa
step-away =
    { $state ->
        [absent] Você faltou a uma partida
       *[left] Você está em pausa
    }
step-away-detail = Você mantém seus pontos e fica sem partidas até voltar.
step-return = Voltei
step-you-play = Você enfrenta { $name }
step-you-begin = Você começa.
step-they-begin = O outro lado começa.
step-play = Jogar
step-back-to-game = Voltar à partida
step-finished =
    { $rank ->
        [1] Você venceu o torneio!
       *[other] Você ficou em { $rank }º lugar entre { $players }
    }
step-record = Você venceu { $wins }, empatou { $draws } e perdeu { $losses }.
step-over = Este torneio acabou
step-too-late = Não dá mais para entrar, mas você pode assistir
step-removed = A organização removeu você

## The host

host-name = Nome
host-usual-name =
    { $system ->
        [arena] Arena
       *[swiss] Suíço
    } de { DATETIME($date, weekday: "long") }
host-system = Tipo
host-system-name =
    { $system ->
        [arena] Arena
       *[swiss] Suíço
    }
host-system-detail =
    { $system ->
        [arena] Quantas partidas couberem no tempo. Ideal para uma aula.
       *[swiss] Rodadas em que todos jogam ao mesmo tempo. Ideal para decidir o título.
    }
host-minutes = Minutos
host-rounds = Rodadas
host-clock = Minutos por lado + segundos por jogada
host-bots = Permitir robôs
host-bots-detail = Programas podem entrar usando um token.
host-create = Criar
host-controls = Você organiza
host-joined =
    { $players ->
        [0] Comece quando todos tiverem entrado. Quem se atrasar ainda pode entrar.
        [1] 1 participante entrou. Quem se atrasar ainda pode entrar.
       *[other] { $players } participantes entraram. Quem se atrasar ainda pode entrar.
    }
host-start = Começar
host-pause = Pausar
host-go-on = Continuar
host-next-round = Próxima rodada já
host-extend =
    { $system ->
        [arena] Mais { $minutes } min
       *[swiss] Mais 1 rodada
    }
host-end = Encerrar
host-end-question = Encerrar o torneio agora?
host-end-detail = A classificação se torna definitiva. As partidas em andamento podem ser terminadas, mas não contam.
host-remove-detail = A pessoa perde por desistência a partida em andamento, sai da classificação e não pode voltar. Os adversários dela mantêm os pontos.
host-wall = Abrir o telão
host-results = Resultados
host-spreadsheet = Planilha

## The wall

wall-subtitle =
    { $status ->
        [waiting]
            { $players ->
                [1] 1 entrou
               *[other] { $players } entraram
            }
       *[playing] { $players } jogando
        [over] Resultado final
    }
wall-full-screen = Tela cheia
wall-close = Sair do telão
wall-next-round = Próxima rodada em { $time }
wall-pairing = Esperando jogadores
