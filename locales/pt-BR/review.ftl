review-title = Revisão
review-to-game = Voltar à partida

review-reading = Repassando a partida…
review-working = Revisando
review-method = O treinador compara cada jogada com a melhor.
review-stopped = A revisão foi interrompida

review-you = Você
review-unnamed-x = Xis
review-unnamed-o = Bolinha
review-accuracy = precisão
review-chances = Chances de vitória
review-chances-at =
    { $ply ->
        [0] Início: X { $x }%, O { $o }%
       *[other] Jogada { $ply }: X { $x }%, O { $o }%
    }

## The story

review-decisive = A jogada que decidiu
review-turning-point = O momento da virada
review-first-slip = Onde começou a escapar
review-your-best = Seu melhor momento
review-best = O melhor momento
review-mistake = Uma jogada que custou caro
review-earlier-mistake = Antes: uma que custou caro
review-stop = { $number } de { $stops }
review-previous-moment = Momento anterior
review-next-moment = Próximo momento
# In the key, "rival" stands for "adversário", which is too long.
review-legend-move =
    { $who ->
        [you] Sua jogada
        [them] Jogada rival
       *[other] Jogada do { $mark }
    }
review-legend-free-move =
    { $who ->
        [you] Sua jogada livre
        [them] Jogada livre rival
       *[other] Jogada livre do { $mark }
    }
review-legend-threat = Pode vir
review-legend-bait =
    { $who ->
        [you] Onde você ganha
        [them] Onde o rival ganha
       *[other] Onde o { $mark } ganha
    }
review-legend-line =
    { $who ->
        [you] Sua linha
        [them] Linha rival
       *[other] Linha do { $mark }
    }
review-next-time = Da próxima vez: { $habit }
review-their-lesson = Fica a lição: { $habit }

review-end =
    { $plies ->
        [1] A partida após 1 jogada
       *[other] A partida após { $plies } jogadas
    }
review-won =
    { $who ->
        [you] Você venceu
       *[other]
            { $name ->
                [X] Vitória do X
                [O] Vitória do O
               *[other] { $name } venceu
            }
    }
review-too-soon =
    { $who ->
        [you] Você desistiu cedo demais
       *[other]
            { $name ->
                [X] O X desistiu cedo demais
                [O] O O desistiu cedo demais
               *[other] { $name } desistiu cedo demais
            }
    }
review-too-soon-detail =
    { $who ->
        [you] Suas chances ainda eram de cerca de { $percent }%. Da próxima vez, continue jogando!
       *[other] As chances { review-of-name } ainda eram de cerca de { $percent }%. Valia a pena continuar.
    }
review-of-name =
    { $name ->
        [X] do X
        [O] do O
       *[other] de { $name }
    }
review-ending = Para lembrar
review-habit-count =
    { $count ->
        [1] Este hábito teria evitado uma jogada ruim nesta partida.
       *[other] Este hábito teria evitado { $count } jogadas ruins nesta partida.
    }
review-steady = Nenhum erro
review-steady-yours = O treinador não achou nada para corrigir no seu jogo.
review-steady-detail = O treinador não achou nada para corrigir em nenhum dos lados.
review-short = Ainda há pouco para contar
review-short-detail = São poucas jogadas para uma história.
review-no-habit = Nenhum hábito se destaca
review-no-habit-detail = Nenhum erro foi de um tipo simples. Todos estão indicados na lista de jogadas.
review-lesson = Fazer a lição
review-all-moves = Ver jogadas
review-count-blunder =
    { $count ->
        [1] 1 erro grave
       *[other] { $count } erros graves
    }
review-count-mistake =
    { $count ->
        [1] 1 erro
       *[other] { $count } erros
    }
review-count-inaccuracy =
    { $count ->
        [1] 1 deslize
       *[other] { $count } deslizes
    }
review-no-mistakes = Nenhum erro

## One move

review-start = O início
review-how-to-step = Avance jogada por jogada ou arraste o dedo pelo gráfico. Os pontos são os erros.
review-best-move = A melhor jogada
review-no-blame = Nada para corrigir
review-judgement =
    { $judgement ->
        [blunder] Um erro grave
        [mistake] Um erro
       *[inaccuracy] Um deslize
    }
review-swing = { $before } → { $after }
review-proven =
    { $proof ->
        [win] Vitória
        [loss] Derrota
       *[draw] Empate
    }
review-sound-move =
    { $who ->
        [you] Você jogou { $move }. { review-prospects }
       *[other]
            { $name ->
                [X] A jogada do X foi { $move }. { review-prospects }
                [O] A jogada do O foi { $move }. { review-prospects }
               *[other] { $name } jogou { $move }. { review-prospects }
            }
    }
review-prospects =
    { $proof ->
        [win] Se ninguém errar, isso vence.
        [loss] Daqui em diante, se ninguém errar, a partida está perdida.
        [draw] Se ninguém errar, dá empate.
       *[none] Com isso, as chances de vitória ficam em cerca de { $percent }%.
    }
review-better = Esta era melhor
review-show-better = Jogada melhor
review-showing-consequence = Como pode continuar. Toque num passo para ver.
review-showing-better = A jogada melhor tem moldura verde.
review-showing-better-of-any = Valia qualquer tabuleiro. A jogada verde era melhor.

review-next = Próximo
review-next-mistake = Próximo erro
review-story = A história
review-analyse-here = Analisar esta posição

review-judging = Vamos ver…
review-find-better = Ache uma jogada melhor
review-retry = Na partida, a jogada foi na casa vermelha. O que você jogaria agora?
review-back = Voltar

review-book-left = { $move } saiu do livro de aberturas depois de { $known } jogadas conhecidas.
review-book-all = Todas as jogadas estão no livro de aberturas.
