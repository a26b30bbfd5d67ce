notation-line = Línea { $line }: { $why }
notation-line-other-rules = Línea { $line }: { $why } Si las reglas eran { $rules }, pon [Rules "{ $rules }"] encima de las jugadas.
notation-ambiguous =
    La línea { $line } se puede leer de dos formas: con la notación { $oneKind ->
       *[ultimate] { notation-one-spelling }
        [classic] { notation-one-spelling } del juego clásico
    } ({ $oneMoves }) o con la notación { $otherKind ->
       *[ultimate] { notation-other-spelling }
        [classic] { notation-other-spelling } del juego clásico
    } ({ $otherMoves }). Elige una.
# The names are those of paste-spelling-* in paste.ftl.
notation-one-spelling =
    { $one ->
       *[record] «Registro»
        [algebraic] «Algebraica»
        [letters] «Letras»
        [compass] «Brújula»
        [codingame] «CodinGame»
        [index] «Índice»
    }
notation-other-spelling =
    { $other ->
       *[record] «Registro»
        [algebraic] «Algebraica»
        [letters] «Letras»
        [compass] «Brújula»
        [codingame] «CodinGame»
        [index] «Índice»
    }
notation-empty = El texto no contiene ninguna partida ni posición.
notation-io = { $cause }

notation-line-too-long = Una línea puede tener hasta { $megabytes } MB.
notation-unclosed-comment = Un comentario se abre con { "{" } y no se cierra.
notation-unclosed-tag = Una etiqueta se abre con [ y no se cierra.
notation-too-many-tags = Una partida puede tener hasta { $most } etiquetas.
notation-repeated-tag = La etiqueta { $name } aparece dos veces.
notation-bad-rules = Rules no puede ser { $value }: elige standard, most-boards, open-boards o classic.
notation-bad-first = First no puede ser { $value }: elige «x» u «o».
notation-bad-result = Result no puede ser { $value }: elige 1-0, 0-1, ½-½ o *.

notation-unclosed-side-line = Una variante se abre con ( y no se cierra.
notation-side-line-without-move = Una variante debe ir después de la jugada a la que sustituye.
notation-side-lines-too-deep = Las variantes pueden anidarse hasta { $most } niveles.
notation-notes-too-long = Una partida puede tener hasta { $megabytes } MB de comentarios y variantes.
notation-in-side-line = { $why } Está en una variante.
notation-stored-game = Este enlace solo contiene el identificador de una partida, sin sus jugadas. Ábrelo, elige «Descargar el registro» y usa ese archivo.
notation-stored-study = Este enlace lleva a un estudio. Ábrelo en un navegador y, en «Estudio», descárgalo como registro.

notation-wrong-digit-count = No es una posición: se esperaban { $expected } dígitos, no { $found }.
notation-wrong-result-digit = Posición imposible: su último dígito no es el resultado del tablero.
notation-wrong-big-board = Posición imposible: el tablero grande no coincide con las fichas.
notation-bad-drawing = Un tablero dibujado necesita tres filas de tres casillas, o nueve filas de nueve. Pon un punto en cada casilla vacía.

notation-no-move = Aquí no hay ninguna jugada.
notation-text-after-game = La partida ya terminó, y esto no es el comienzo de otra.
notation-rest-of-bad-game = Esto puede ser el resto de la partida anterior, así que se omite.
notation-missing-moves = La numeración empieza en { $number }, así que faltan jugadas.
notation-wrong-mark =
    { $turn ->
       *[x] La jugada { $ply } debe ser de X.
        [o] La jugada { $ply } debe ser de O.
    }
notation-not-a-move = La jugada { $ply }, { $word }, no es una jugada como { $example }.
notation-illegal-move = La jugada { $ply } ({ $word }) no está permitida. { $why }

notation-result-contradicts-tag = Este resultado no es el de la etiqueta Result.
notation-result-contradicts-board =
    El resultado indica { $stated ->
        [x] una victoria de X
        [o] una victoria de O
       *[draw] un empate
    }, pero el tablero muestra { $actual ->
        [x] una victoria de X
        [o] una victoria de O
       *[draw] un empate
    }.
