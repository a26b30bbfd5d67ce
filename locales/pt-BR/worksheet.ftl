worksheet-title = Ache a vitória
worksheet-instructions = Desenhe a primeira jogada. A casa que você escolhe indica o tabuleiro onde o outro lado tem que jogar.
worksheet-failed = Não foi possível carregar os enigmas.
worksheet-grades = Dificuldade
worksheet-grade =
    { $grade ->
       *[easy] Fácil
        [medium] Média
        [hard] Difícil
    }
worksheet-others = Outros enigmas
worksheet-name = Nome:
worksheet-puzzle = { $number }. { $goal }
worksheet-plays-in = Vez do { $mark }, no tabuleiro { $place }.
worksheet-plays-anywhere = Vez do { $mark }, em qualquer tabuleiro aberto.
worksheet-answers = Respostas
worksheet-answer =
    Tabuleiro { $board }, casa { $cell }. { $moves ->
        [1] { $others ->
            [0] Ela vence na hora.
            [1] Ela vence na hora, assim como a outra casa com o número 1.
           *[other] Ela vence na hora, assim como as outras casas com o número 1.
        }
       *[other] Os números mostram como continua.
    }
