# Each follows "tablero", "casilla" or a bare "el", so none may show a gender. The same words stand in
# named-board of phrases.ftl and wrong-board of refusals.ftl.
board-place =
    { $number ->
        [1] de arriba a la izquierda
        [2] de arriba en medio
        [3] de arriba a la derecha
        [4] del medio a la izquierda
       *[5] del centro
        [6] del medio a la derecha
        [7] de abajo a la izquierda
        [8] de abajo en medio
        [9] de abajo a la derecha
    }

board-picture = Tablero
board-keys = Tablero. Usa las flechas para cambiar de casilla y Enter para jugar.
board-small =
    { $owner ->
        [x] Tablero { $place }, ganado por X
        [o] Tablero { $place }, ganado por O
        [draw] Tablero { $place }, empatado
       *[none] Tablero { $place }
    }
board-small-in-play = { board-small }, en juego
board-cell =
    { $mark ->
        [x] { $move }, casilla { $place }, X
        [o] { $move }, casilla { $place }, O
       *[none] { $move }, casilla { $place }, vacía
    }
board-cell-labelled = { board-cell }, { $label }

board-taken = Esa casilla está ocupada
board-closed = El tablero { $place } ya terminó
board-elsewhere = Ahí no: juega en el tablero { $place }
board-game-over = Esta partida ya terminó

moves-title = Jugadas
moves-none = Aún no hay jugadas
moves-first = Primera posición
moves-previous = Jugada anterior
moves-next = Jugada siguiente
moves-last = Última posición
