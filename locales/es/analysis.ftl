analysis-title = Análisis
analysis-empty-board = Empezar con el tablero vacío
analysis-failed = No se pudo analizar la posición.
analysis-chances = Probabilidades de ganar: X { $x } %, O { $o } %

analysis-best-moves = Mejores jugadas
analysis-openings = Aperturas
analysis-engine = Mostrar los valores del motor
analysis-no-moves = no quedan
analysis-all-proven = exacto
analysis-depth = prof. { $depth }
analysis-depth-so-far = prof. { $depth }…
analysis-proven =
    { $proof ->
        [win] Gana
        [loss] Pierde
       *[draw] Empate
    }
analysis-proven-in =
    { $proof ->
        [win] Gana en { $moves }
        [loss] Pierde en { $moves }
       *[draw] Empate en { $moves }
    }
analysis-proven-in-short =
    { $proof ->
        [win] G{ $moves }
        [loss] P{ $moves }
       *[draw] E{ $moves }
    }
analysis-legend = Cada casilla muestra las probabilidades de ganar de quien juega.
analysis-legend-proven = G3 gana en 3 jugadas, y P3 pierde en 3.

analysis-variations = Variantes
analysis-main-line = Línea principal
analysis-all-lines = Todas las variantes
analysis-promote-variation = Subir esta variante
analysis-delete-variation = Eliminar esta variante
analysis-delete-question = ¿Eliminar { $move }?
analysis-delete-detail =
    { $others ->
        [0] También se eliminan sus notas.
        [one] También se eliminan la jugada siguiente y las notas de ambas.
       *[other] También se eliminan las { $others } jugadas siguientes y las notas de todas.
    }
analysis-delete = Eliminar

analysis-annotate = Comentar o dibujar
analysis-stop-annotating = Dejar de comentar
analysis-comment = Comentario
analysis-comment-on = Comentario sobre { $move }
analysis-comment-on-start = Comentario sobre el inicio
analysis-draw = Flechas
analysis-draw-start = Arrastra, o toca el inicio de la flecha
analysis-draw-end = Toca el final, o repite para un círculo
analysis-erase-arrows = Borrar todas
analysis-too-many-arrows = Una posición puede tener hasta { $most } flechas.
analysis-delete-move = Eliminar jugada
analysis-done = Listo
analysis-arrow = Una flecha de { $from } a { $to }.
analysis-ring = Un círculo alrededor de { $cell }.

analysis-set-up = Editar
analysis-paste = Pegar
analysis-share = Compartir
analysis-shared-question = ¿Qué jugarías tú?
analysis-position = Posición como texto
analysis-play-from-here = Jugar aquí
analysis-play = Jugar

editor-title = Editar una posición
editor-how = Toca una casilla: primero X, luego O, luego vacía.
editor-ready = La posición está lista para analizar.
editor-failed = No se pudo comprobar la posición.
editor-turn = Turno
editor-forced = Tablero
editor-board = El { $place }
editor-any-board = Cualquiera
editor-clear = Vaciar el tablero
