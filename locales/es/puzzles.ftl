puzzle-title = Acertijos
puzzle-daily = Acertijo del día
puzzle-failed = No se pudo cargar el acertijo.
puzzle-your-rating = Tu puntuación
puzzle-rating-gain = +{ $points }
puzzle-rating-loss = −{ $points }
puzzle-difficulty = Dificultad { $rating }

puzzle-goal =
    { $kind ->
        [draw] Mantén el empate
        [safe-move] Busca la única jugada segura
        [strong-move] Busca la jugada fuerte
       *[win] La { $mark } gana en { $moves }
    }
puzzle-task =
    { $kind ->
        [draw] Eres la { $mark }. Una jugada salva la partida. Todas las demás pierden.
        [safe-move] Eres la { $mark }, y la { $opponent } está cerca de ganar. Todas las jugadas menos una pierden la partida.
        [strong-move] Eres la { $mark }. Piensa con calma: hay una jugada mucho mejor que las demás.
       *[win]
            { $moves ->
                [1] Eres la { $mark }. Encuentra la jugada que gana la partida.
               *[other] Eres la { $mark }. Gana la partida en { $moves } jugadas, haga lo que haga la { $opponent }.
            }
    }
puzzle-keep-going = ¡Bien! Sigue así
puzzle-reply =
    { $moves ->
        [1] La { $opponent } respondió aquí. Remata la partida.
       *[other] La { $opponent } respondió aquí. Te quedan { $moves } jugadas para ganar.
    }
puzzle-now-lost = Ahora la { $opponent } puede forzar la victoria.
puzzle-hint = Pista
puzzle-hint-board = La partida puede terminar en el tablero { $place }.
puzzle-hint-cells = Es una de las casillas señaladas. ¿Adónde manda cada una a la { $opponent }, y qué podría hacer ella ahí?
puzzle-show-solution = Ver solución
puzzle-solved = ¡Resuelto!
puzzle-solution = La solución
puzzle-solution-move =
    { $plies ->
        [1] Tablero { $board }, casilla { $cell }.
       *[other] Empieza en el tablero { $board } y sigue los números.
    }
puzzle-point =
    { $kind ->
        [draw] Así se mantiene el empate. Con cualquier otra jugada, la { $opponent } puede forzar la victoria.
        [safe-move] Esa es segura. Con cualquier otra jugada, la { $opponent } gana en tres turnos o menos.
        [strong-move] Ninguna otra jugada se le acerca.
       *[win] La { $opponent } no tiene defensa.
    }
puzzle-point-of-theme =
    { $theme ->
        [free-move] La { $opponent } tiene que darte una jugada libre, y eso lo decide todo.
        [sacrifice] La { $opponent } se lleva un tablero, y tú, la partida.
        [double-threat] Hay dos tableros que te darían la victoria, y la { $opponent } no puede proteger los dos.
        [no-safe-move] Al final, todas las jugadas de la { $opponent } te dejan ganar.
        [quiet-move] La primera jugada no gana ningún tablero, pero deja a la { $opponent } sin defensa.
        [board-count] No hace falta una línea: tienes más tableros que la { $opponent }.
       *[finish] Así termina la partida.
    }
puzzle-next = Otro acertijo
puzzle-definition = { $name }: { $explanation }

puzzle-daily-link = Del día
puzzle-daily-link-done = Del día, resuelto hoy
puzzle-daily-open = Juégalo tú y el día contará.
puzzle-play-it = Jugarlo yo
puzzle-daily-done =
    { $days ->
        [0] El acertijo de ese día ya está resuelto. Te espera uno nuevo.
        [1] El acertijo de hoy ya está resuelto. Mañana habrá uno nuevo.
       *[other] Ya llevas { $days } días seguidos. Mañana habrá uno nuevo.
    }

puzzle-streak = Racha
puzzle-streak-best = Tu récord: { $best }
puzzle-streak-rules = Los acertijos son cada vez más difíciles. Un fallo termina la racha.
puzzle-streak-to-go = Resuelve { $more } más para superar tu récord.
puzzle-streak-record = Es tu mejor racha. ¡Sigue así!
puzzle-streak-over = Se acabó la racha.
puzzle-streak-over-record = Aquí termina la racha: ¡es tu récord!
puzzle-streak-perfect = Los resolviste todos. ¡Una racha perfecta!
puzzle-streak-missed = Este terminó con la racha
puzzle-streak-missed-text = Mira cómo se resuelve, o empieza de nuevo.
puzzle-streak-give-up = Rendirse
puzzle-streak-again = Nueva racha

puzzle-theme = Tema
puzzle-theme-any = Un poco de todo
puzzle-theme-win = Victorias forzadas
puzzle-theme-draw = Mantén el empate
puzzle-theme-safe-move = Única jugada segura
puzzle-theme-strong-move = Jugada fuerte
puzzle-theme-finish = Gana en una
puzzle-idea-finish = Una jugada termina la partida.
puzzle-theme-free-move = Jugada libre
puzzle-idea-free-move = Consigue una jugada libre y luego úsala.
puzzle-theme-sacrifice = Sacrificio
puzzle-idea-sacrifice = Déjale un tablero a tu rival.
puzzle-theme-double-threat = Amenaza doble
puzzle-idea-double-threat = Prepara dos tableros, y que cualquiera te dé la partida.
puzzle-theme-no-safe-move = Sin jugadas seguras
puzzle-idea-no-safe-move = Déjale a tu rival solo jugadas que te manden a la victoria.
puzzle-theme-quiet-move = Jugada tranquila
puzzle-idea-quiet-move = La primera jugada no gana ningún tablero.
puzzle-theme-board-count = Contar tableros
puzzle-idea-board-count = Basta con tener más tableros: no hace falta una línea.
