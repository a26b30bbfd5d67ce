coach-refused = Não dá para mostrar isso
coach-game-over = A partida acabou
coach-result =
    { $result ->
        [x] Vitória do X
        [o] Vitória do O
       *[draw] Deu empate
    }
coach-right = Muito bem
coach-what-follows = O que vem depois dessa jogada
coach-try-again = Tentar de novo
coach-show-me = Mostrar
coach-here = Aqui
coach-hinted-move = A jogada é { $move }.
coach-why = Por quê?
coach-less = Menos
coach-analyse = Analisar
coach-back-to-analysis = Voltar à análise
coach-review = Revisar
coach-percent = { NUMBER($percent, maximumFractionDigits: 0) }%
coach-position-failed = Não foi possível carregar a posição.
