today-title = Hoje
today-new-game = Novo jogo
today-streak =
    { $days ->
        [0] Comece uma sequência
        [1] 1 dia até agora
       *[other] { $days } dias seguidos
    }

today-verb-resume = Continuar
today-verb-review = Revisar
today-verb-open = Abrir
today-verb-read = Ler
today-verb-play = Jogar
today-verb-solve = Resolver
today-verb-retry = Corrigir

today-games = Suas partidas
today-resume = Volte à sua partida
today-also = Também em jogo
today-last-game = Sua última partida
today-ended = Na sua ausência
today-your-move = Sua vez
today-their-move = Vez de { $name }
today-waiting = Esperando adversário
today-against = Contra { $name }
today-between = { $first } e { $second }
today-challenge = Um desafio de
today-tournament = Seu torneio
today-tournament-status =
    { $status ->
        [waiting] Começa em breve
       *[playing] Em andamento
    }
today-cut = Sem conexão
today-cut-title = As partidas online esperam
today-cut-detail = Elas aparecem quando a conexão voltar
today-no-game = Antes da primeira partida
today-rules = Como jogar
today-rules-detail = As regras em um minuto

today-opponent-unknown = Próximo adversário
today-opponent = Próximo adversário, nível { $level }
today-all-stars = Você tem todas as estrelas
today-play-opponent = Enfrentar { $name }

today-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
today-puzzle = Enigma do dia
today-solved = Resolvido

today-mistakes-label = Das suas partidas
today-mistakes =
    { $count ->
        [1] 1 erro para corrigir
       *[other] { $count } erros para corrigir
    }
today-mistakes-detail =
    { $habit ->
        [sending] A maioria é sobre para onde mandar
        [free_moves] A maioria é de jogadas livres
        [defence] A maioria é de defesa
        [chances] A maioria é de chances perdidas
        [lines] A maioria é de linhas grandes
        [safe_moves] A maioria é de jogadas seguras
        [traps] A maioria é de armadilhas a montar
        [sacrifices] A maioria é de cuidado demais
       *[other] Ache a jogada melhor
    }
today-mistakes-done = Por hoje é só
today-mistakes-done-detail = Tem mais, se você quiser
