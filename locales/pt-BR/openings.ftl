openings-title = Aberturas
openings-back-to-review = Voltar à revisão
openings-rules = Regras
openings-failed = Não foi possível carregar o livro de aberturas.
openings-from-the-start = Começar da primeira jogada
openings-first-move = A primeira jogada
openings-estimates = As chances do { $mark }, na estimativa do motor.
openings-beyond = O livro não chega até esta posição.
openings-analyse = Analisar esta posição

openings-unknown = Fora do livro
openings-on-server =
    { $games ->
        [1] 1 partida aqui
       *[other] { $games } partidas aqui
    }
openings-made =
    { $won ->
        [0] Você jogou { $games }×
       *[other] Você jogou { $games }, venceu { $won }
    }
openings-met =
    { $won ->
        [0] Você enfrentou { $games }×
       *[other] Enfrentou { $games }, venceu { $won }
    }
