mistakes-title = Seus erros
mistakes-failed = Não foi possível carregar seus erros.
mistakes-count = { $number } de { $count }
mistakes-to-today = Voltar para Hoje

mistakes-ask = Ache uma jogada melhor
mistakes-ask-detail = Na partida de { DATETIME($date, day: "numeric", month: "long") }, você jogou na casa destacada. O que jogaria agora?
mistakes-shown = A jogada era esta
mistakes-next = Próximo
mistakes-finish = Concluir
mistakes-back-in =
    { $days ->
        [1] Volta amanhã
       *[other] Volta em { $days } dias
    }
mistakes-learned = Superado de vez

mistakes-none = Nada para corrigir
mistakes-done = Treino feito!
mistakes-how = Quando você deixa passar uma jogada bem melhor numa partida, a posição volta aqui para uma segunda tentativa.
mistakes-next-in =
    { $days ->
        [1] O próximo volta amanhã. Ele espera até você ter tempo.
       *[other] O próximo volta em { $days } dias. Ele espera até você ter tempo.
    }
mistakes-more-waiting = Por hoje já está ótimo. Tem mais, quando você quiser.
mistakes-more = Tentar mais alguns
