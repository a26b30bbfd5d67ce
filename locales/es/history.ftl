history-empty = Aquí estarán las partidas que juegues, para continuarlas o volver a verlas.
history-failed = No se pudieron cargar las partidas.
history-older-failed = No se pudieron cargar las partidas anteriores.
history-older = Ver partidas anteriores
history-resume = Seguir
history-replay = Ver
history-playing =
    { $moves ->
        [0] En curso
        [one] En curso, 1 jugada
       *[other] En curso, { $moves } jugadas
    }
history-waiting = Esperando rival
history-date = { DATETIME($date, dateStyle: "medium") }
history-terms-and-date = { $terms } · { $date }
