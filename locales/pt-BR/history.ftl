history-empty = As partidas que você jogar ficam aqui, para continuar ou rever.
history-failed = Não foi possível carregar as partidas.
history-older-failed = Não foi possível carregar as partidas mais antigas.
history-older = Ver partidas mais antigas
history-resume = Continuar
history-replay = Rever
history-playing =
    { $moves ->
        [0] Em jogo
        [1] Em jogo, 1{ "\u00A0" }jogada
       *[other] Em jogo, { $moves }{ "\u00A0" }jogadas
    }
history-waiting = Esperando adversário
history-date = { DATETIME($date, dateStyle: "medium") }
history-terms-and-date = { $terms } · { $date }
