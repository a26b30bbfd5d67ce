paste-title = Pega lo que sea
paste-intro = Una partida o una posición de cualquier sitio o programa, en cualquier notación. También puedes soltar aquí archivos de hasta 1{ "\u00A0" }MB cada uno.
paste-box = Una partida o una posición
paste-example =
    1. 5-5 5-1 2. 1-4 4-7

    e5 d6 a8 a4

    C/C C/NW NW/W W/SW
paste-spelling = Notación
paste-spelling-any = Detectar
paste-spelling-record = Registro: 5-3
paste-spelling-algebraic = Algebraica: f6
paste-spelling-letters = Letras: ec
paste-spelling-compass = Brújula: C/NE
paste-spelling-codingame = CodinGame: 3 5
paste-spelling-index = Índice: X38
paste-any-rules = Según el texto
paste-choose-file = Elegir archivo
paste-read = Leer

paste-text-failed = No se pudo leer
paste-file-failed = No se pudo leer «{ $file }»
paste-too-large = Pasa de 1 MB. Usa solo una parte, o el comando «ninefold convert».
paste-not-opened = El navegador no pudo abrirlo. Quizá sea una carpeta.
paste-too-many-files = Son { $count } archivos. Usa como máximo { $most } a la vez.
paste-left-out =
    { $count ->
        [one] No se pudo leer { $count } partida.
       *[other] No se pudieron leer { $count } partidas.
    }
paste-more-left-out = Y { $count } más.

paste-found-links =
    { $count ->
        [one] Hay un enlace a una partida
       *[other] Hay { $count } enlaces a partidas
    }
paste-open-link = Abrir la partida de la línea { $line }
paste-more-links =
    { $count ->
        [one] Hay { $count } enlace más. Pégalo por separado para abrirlo.
       *[other] Hay { $count } enlaces más. Pega menos a la vez para abrirlos.
    }
paste-found-games =
    { $count ->
        [one] Hay { $count } partida
       *[other] Hay { $count } partidas
    }
paste-found-games-in-file =
    { $count ->
        [one] Hay { $count } partida en «{ $file }»
       *[other] Hay { $count } partidas en «{ $file }»
    }
paste-found-positions =
    { $count ->
        [one] Hay { $count } posición
       *[other] Hay { $count } posiciones
    }
paste-found-positions-in-file =
    { $count ->
        [one] Hay { $count } posición en «{ $file }»
       *[other] Hay { $count } posiciones en «{ $file }»
    }
paste-game = Una partida
paste-position = Una posición
paste-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
paste-result =
    { $result ->
        [x] ganó X
        [o] ganó O
       *[draw] empate
    }
paste-more = Ver más
