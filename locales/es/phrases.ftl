### A verb or a pronoun changes with "tú", so most sentences of explanations.ftl choose by $you themselves.
### Where one does, [other] is about players who are named.

# It has no article, so that a sentence can put "el" or "al" before it. The places are those of board-place.
named-board =
    { $board ->
        [1] tablero de arriba a la izquierda
        [2] tablero de arriba en medio
        [3] tablero de arriba a la derecha
        [4] tablero del medio a la izquierda
        [5] tablero del centro
        [6] tablero del medio a la derecha
        [7] tablero de abajo a la izquierda
        [8] tablero de abajo en medio
       *[9] tablero de abajo a la derecha
    }
the-line =
    { $line ->
        [123] la fila de arriba
        [456] la fila del medio
        [789] la fila de abajo
        [147] la columna izquierda
        [258] la columna del medio
        [369] la columna derecha
       *[other] una diagonal
    }
This-move =
    { $which ->
        [that] Esa jugada
       *[this] Esta jugada
    }
Within-turns =
    { $ahead ->
        [2] En dos turnos o menos
        [3] En tres turnos o menos
        [4] En cuatro turnos o menos
        [5] En cinco turnos o menos
       *[6] En seis turnos o menos
    }

## A side by its name. A mark takes an article, since a bare "O" reads as "or".

Mover =
    { $mover ->
        [X] La X
        [O] La O
       *[other] { $mover }
    }
mover =
    { $mover ->
        [X] la X
        [O] la O
       *[other] { $mover }
    }
Opponent =
    { $opponent ->
        [X] La X
        [O] La O
       *[other] { $opponent }
    }
opponent =
    { $opponent ->
        [X] la X
        [O] la O
       *[other] { $opponent }
    }

## A side with its verb

Mover-could =
    { $you ->
        [mover] Podías
       *[other] { Mover } podía
    }
Mover-passed-up =
    { $you ->
        [mover] Dejaste pasar
       *[other] { Mover } dejó pasar
    }
Mover-found =
    { $you ->
        [mover] Encontraste
       *[other] { Mover } encontró
    }
Mover-gave-opponent =
    { $you ->
        [mover] Le diste a { opponent }
        [opponent] { Mover } te dio
       *[other] { Mover } le dio a { opponent }
    }
Opponent-had =
    { $you ->
        [opponent] Tenías
       *[other] { Opponent } tenía
    }
opponent-could =
    { $you ->
        [opponent] podías
       *[other] { opponent } podía
    }
Sends-opponent =
    { $subject ->
        [that] Eso { sends-opponent }
       *[mover]
            { $you ->
                [mover] Mandas a { opponent }
               *[other] { Mover } { sends-opponent }
            }
    }

## What a move does to the opponent

sends-opponent =
    { $you ->
        [opponent] te manda
       *[other] manda a { opponent }
    }
sent-opponent-there =
    { $sending ->
        [kept]
            { $you ->
                [opponent] te mantuvo ahí
               *[other] mantuvo ahí a { opponent }
            }
       *[sent]
            { $you ->
                [opponent] te mandó ahí
               *[other] mandó ahí a { opponent }
            }
    }
gives-opponent =
    { $you ->
        [opponent] te da
       *[other] le da a { opponent }
    }
offers-opponent =
    { $you ->
        [opponent] te ofrece
       *[other] le ofrece a { opponent }
    }
let-opponent =
    { $you ->
        [opponent] te permitió
       *[other] permitió a { opponent }
    }
