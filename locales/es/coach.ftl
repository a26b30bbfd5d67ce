coach-refused = Eso no se puede mostrar
coach-game-over = La partida terminó
coach-result =
    { $result ->
        [x] Ganó la X
        [o] Ganó la O
       *[draw] La partida acabó en empate
    }
coach-right = Bien jugado
coach-what-follows = Adónde lleva esa jugada
coach-try-again = Reintentar
coach-show-me = Muéstrame
coach-here = Aquí
coach-hinted-move = La jugada es { $move }.
coach-why = ¿Por qué?
coach-less = Menos
coach-analyse = Analizar
coach-back-to-analysis = Volver al análisis
coach-review = Repasar
# No space here, since it must fit on a cell.
coach-percent = { NUMBER($percent, maximumFractionDigits: 0) }%
coach-position-failed = No se pudo cargar la posición.
