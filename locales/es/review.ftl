review-title = Repaso
review-to-game = Volver a la partida

review-reading = Repasando la partida…
review-working = Repasando
review-method = El entrenador compara cada jugada con la mejor.
review-stopped = El repaso se interrumpió

review-you = Tú
review-unnamed-x = Cruces
review-unnamed-o = Círculos
review-accuracy = precisión
review-chances = Probabilidades de ganar
review-chances-at =
    { $ply ->
        [0] Inicio: X { $x } %, O { $o } %
       *[other] Jugada { $ply }: X { $x } %, O { $o } %
    }

review-decisive = La jugada decisiva
review-turning-point = El giro de la partida
review-first-slip = El primer tropiezo
review-your-best = Tu mejor momento
review-best = El mejor momento
review-mistake = Un error costoso
review-earlier-mistake = Antes: un error costoso
review-stop = { $number } de { $stops }
review-previous-moment = Momento anterior
review-next-moment = Momento siguiente
review-legend-move =
    { $who ->
        [you] Tu jugada
        [them] Su jugada
       *[other] Jugada de { $mark }
    }
review-legend-free-move =
    { $who ->
        [you] Tu jugada libre
        [them] Su jugada libre
       *[other] Jugada libre de { $mark }
    }
review-legend-threat = Podría seguir
review-legend-bait =
    { $who ->
        [you] Tu casilla ganadora
        [them] Su casilla ganadora
       *[other] Casilla ganadora de { $mark }
    }
review-legend-line =
    { $who ->
        [you] Tu línea
        [them] Su línea
       *[other] Línea de { $mark }
    }
review-next-time = La próxima vez: { $habit }
review-their-lesson = La lección: { $habit }

review-end =
    { $plies ->
        [one] La partida tras { $plies } jugada
       *[other] La partida tras { $plies } jugadas
    }
review-won =
    { $who ->
        [you] Ganaste
       *[other] Ganó { $name }
    }
review-too-soon =
    { $who ->
        [you] Te rendiste muy pronto
       *[other] { $name } se rindió muy pronto
    }
review-too-soon-detail =
    { $who ->
        [you] Aún tenías cerca de un { $percent } % de probabilidades. La próxima vez, ¡sigue jugando!
       *[other] { $name } aún tenía cerca de un { $percent } % de probabilidades. Valía la pena seguir.
    }
review-ending = Para recordar
review-habit-count =
    { $count ->
        [one] Este hábito habría evitado una mala jugada en esta partida.
       *[other] Este hábito habría evitado { $count } malas jugadas en esta partida.
    }
review-steady = Sin errores
review-steady-yours = El entrenador no encontró nada que corregir en tu juego.
review-steady-detail = El entrenador no encontró nada que corregirle a nadie.
review-short = Aún hay poco que contar
review-short-detail = Hay muy pocas jugadas para contar una historia.
review-no-habit = No destaca ningún hábito
review-no-habit-detail = Ningún error fue de un tipo claro. Todos están señalados entre las jugadas.
review-lesson = Hacer la lección
review-all-moves = Ver jugadas
review-count-blunder =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
review-count-mistake =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-count-inaccuracy =
    { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
review-no-mistakes = Sin errores

review-start = El inicio
review-how-to-step = Avanza jugada a jugada, o arrastra por el gráfico. Sus puntos son los errores.
review-best-move = La mejor jugada
review-no-blame = Nada que corregir
review-judgement =
    { $judgement ->
        [blunder] Un error grave
        [mistake] Un error
       *[inaccuracy] Una imprecisión
    }
review-swing = { $before } → { $after }
review-proven =
    { $proof ->
        [win] Ganada
        [loss] Perdida
       *[draw] Empate
    }
review-sound-move =
    { $who ->
        [you] Jugaste { $move }. { review-prospects }
       *[other] { $name } jugó { $move }. { review-prospects }
    }
review-prospects =
    { $proof ->
        [win] Con juego perfecto, eso gana.
        [loss] Con juego perfecto, la partida ya está perdida.
        [draw] Con juego perfecto, la partida acaba en empate.
       *[none] Eso deja cerca de un { $percent } % de probabilidades de ganar.
    }
review-better = Esta era mejor
review-show-better = Ver la mejor
review-showing-consequence = Así podría seguir. Toca un paso para verlo.
review-showing-better = La jugada mejor tiene un marco verde.
review-showing-better-of-any = Se podía elegir tablero. La jugada verde era mejor.

review-next = Siguiente
review-next-mistake = Próximo error
review-story = La historia
review-analyse-here = Analizar esta posición

review-judging = Déjame ver…
review-find-better = Busca una jugada mejor
review-retry = En la partida se jugó la casilla roja. ¿Qué jugarías ahora?
review-back = Volver

review-book-left = { $move } abrió un camino nuevo tras { $known } jugadas de libro.
review-book-all = Todas las jugadas están en el libro de aperturas.
