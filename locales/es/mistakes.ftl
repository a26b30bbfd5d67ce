mistakes-title = Tus errores
mistakes-failed = No se pudieron cargar tus errores.
mistakes-count = { $number } de { $count }
mistakes-to-today = Volver a «Hoy»

mistakes-ask = Busca una jugada mejor
mistakes-ask-detail = En tu partida del { DATETIME($date, day: "numeric", month: "long") } jugaste en la casilla señalada. ¿Qué jugarías ahora?
mistakes-shown = Esta era la jugada
mistakes-next = Siguiente
mistakes-finish = Terminar
mistakes-back-in =
    { $days ->
        [one] Vuelve mañana
       *[other] Vuelve en { $days } días
    }
mistakes-learned = Aprendido para siempre

mistakes-none = Nada que reintentar
mistakes-done = Buen trabajo
mistakes-how = Si en una partida se te escapa una jugada claramente mejor, la posición vuelve aquí para que lo intentes otra vez.
mistakes-next-in =
    { $days ->
        [one] El próximo vuelve mañana. Esperará hasta que tengas tiempo.
       *[other] El próximo vuelve en { $days } días. Esperará hasta que tengas tiempo.
    }
mistakes-more-waiting = Ya es bastante por hoy. Hay más, para cuando quieras.
mistakes-more = Probar algunos más
