puzzle-title = Enigmas
puzzle-daily = Enigma do dia
puzzle-failed = Não foi possível carregar o enigma.
puzzle-your-rating = Sua pontuação
puzzle-rating-gain = +{ $points }
puzzle-rating-loss = −{ $points }
puzzle-difficulty = Dificuldade { $rating }

puzzle-goal =
    { $kind ->
        [draw] Segure o empate
        [safe-move] Ache a única jogada segura
        [strong-move] Ache a jogada forte
       *[win] Vitória do { $mark } em { $moves }
    }
puzzle-task =
    { $kind ->
        [draw] Você é o { $mark }. Uma jogada salva a partida. Todas as outras perdem.
        [safe-move] Você é o { $mark }, e o { $opponent } está quase vencendo. Todas as jogadas perdem, menos uma.
        [strong-move] Você é o { $mark }. Pense com calma: uma jogada é muito melhor que as outras.
       *[win]
            { $moves ->
                [1] Você é o { $mark }. Ache a jogada que vence a partida.
               *[other] Você é o { $mark }. Vença em { $moves } jogadas, contra qualquer defesa do { $opponent }.
            }
    }
puzzle-keep-going = Isso! Continue
puzzle-reply =
    { $moves ->
        [1] A resposta do { $opponent } foi aqui. Agora é só vencer.
       *[other] A resposta do { $opponent } foi aqui. Você tem mais { $moves } jogadas para vencer.
    }
puzzle-now-lost = Agora o { $opponent } pode forçar a vitória.
puzzle-hint = Dica
puzzle-hint-board = A partida pode acabar no tabuleiro { $place }.
puzzle-hint-cells = É uma das casas destacadas. Para onde cada uma manda o { $opponent }, e o que ele pode fazer lá?
puzzle-show-solution = Ver solução
puzzle-solved = Resolvido!
puzzle-solution = A solução
puzzle-solution-move =
    { $plies ->
        [1] No tabuleiro { $board }, jogue na casa { $cell }.
       *[other] Comece no tabuleiro { $board } e siga os números.
    }
puzzle-point =
    { $kind ->
        [draw] Isso segura o empate. Com qualquer outra jogada, o { $opponent } pode forçar a vitória.
        [safe-move] Essa é segura. Com qualquer outra, o { $opponent } vence em até três jogadas.
        [strong-move] Nenhuma outra jogada chega perto.
       *[win] Não há defesa para o { $opponent }.
    }
puzzle-point-of-theme =
    { $theme ->
        [free-move] Você obriga o { $opponent } a dar uma jogada livre, e isso decide a partida.
        [sacrifice] { $opponent } leva um tabuleiro, e você vence.
        [double-threat] Dois tabuleiros dão a vitória a você, e o { $opponent } não consegue proteger os dois.
        [no-safe-move] No fim, qualquer jogada do { $opponent } deixa você vencer.
        [quiet-move] A primeira jogada não ganha tabuleiro, mas deixa o { $opponent } sem defesa.
        [board-count] Nem precisa de linha: você tem mais tabuleiros que o { $opponent }.
       *[finish] Fim de partida.
    }
puzzle-next = Próximo enigma
puzzle-definition = { $name }: { $explanation }

puzzle-daily-link = Do dia
puzzle-daily-link-done = Do dia, resolvido hoje
puzzle-daily-open = Jogue para o dia valer.
puzzle-play-it = Minha vez
puzzle-daily-done =
    { $days ->
        [0] O enigma daquele dia está feito. Já tem um novo esperando.
        [1] O enigma de hoje está feito. Amanhã tem outro.
       *[other] Já são { $days } dias seguidos. Amanhã tem outro.
    }

puzzle-streak = Sequência
puzzle-streak-best = Seu recorde: { $best }
puzzle-streak-rules = Os enigmas vão ficando mais difíceis. Um erro acaba com a sequência.
puzzle-streak-to-go = Resolva mais { $more } para bater seu recorde.
puzzle-streak-record = Sua melhor sequência até agora. Continue!
puzzle-streak-over = A sequência acabou.
puzzle-streak-over-record = A sequência acaba aqui: é o seu recorde!
puzzle-streak-perfect = Você resolveu todos. Sequência perfeita!
puzzle-streak-missed = A sequência acabou aqui
puzzle-streak-missed-text = Veja como se resolve, ou comece de novo.
puzzle-streak-give-up = Desistir
puzzle-streak-again = Nova sequência

puzzle-theme = Tema
puzzle-theme-any = Variados
puzzle-theme-win = Vitórias forçadas
puzzle-theme-draw = Segure o empate
puzzle-theme-safe-move = Única jogada segura
puzzle-theme-strong-move = Jogada forte
puzzle-theme-finish = Vitória em uma
puzzle-idea-finish = Uma jogada termina a partida.
puzzle-theme-free-move = Jogada livre
puzzle-idea-free-move = Consiga uma jogada livre e aproveite.
puzzle-theme-sacrifice = Sacrifício
puzzle-idea-sacrifice = Deixe o adversário ficar com um tabuleiro.
puzzle-theme-double-threat = Ameaça dupla
puzzle-idea-double-threat = Prepare dois tabuleiros, cada um valendo a vitória.
puzzle-theme-no-safe-move = Sem jogada segura
puzzle-idea-no-safe-move = Deixe ao adversário só jogadas que mandam você para a vitória.
puzzle-theme-quiet-move = Jogada discreta
puzzle-idea-quiet-move = A primeira jogada não ganha tabuleiro.
puzzle-theme-board-count = Contar tabuleiros
puzzle-idea-board-count = Basta ter mais tabuleiros: não precisa de linha.
