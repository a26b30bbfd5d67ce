worksheet-title = Encuentra cómo ganar
worksheet-instructions = Dibuja la primera jugada. La casilla que eliges indica en qué tablero tiene que jugar tu rival.
worksheet-failed = No se pudieron cargar los acertijos.
worksheet-grades = Dificultad
worksheet-grade =
    { $grade ->
       *[easy] Fácil
        [medium] Media
        [hard] Difícil
    }
worksheet-others = Otros acertijos
worksheet-name = Nombre:
worksheet-puzzle = { $number }. { $goal }
worksheet-plays-in = La { $mark } juega en el tablero { $place }.
worksheet-plays-anywhere = La { $mark } puede jugar en cualquier tablero abierto.
worksheet-answers = Respuestas
worksheet-answer =
    En el tablero { $board }, la casilla { $cell }. { $moves ->
        [one]
            { $others ->
                [0] Gana de inmediato.
                [one] Gana de inmediato, igual que la otra casilla con un 1.
               *[other] Gana de inmediato, igual que las otras casillas con un 1.
            }
       *[other] Los números muestran cómo sigue.
    }
