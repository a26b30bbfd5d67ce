# Each follows "Brett" or "Feld", and never changes. phrases.ftl and refusals.ftl have the same words.
board-place =
    { $number ->
        [1] oben links
        [2] oben Mitte
        [3] oben rechts
        [4] Mitte links
       *[5] in der Mitte
        [6] Mitte rechts
        [7] unten links
        [8] unten Mitte
        [9] unten rechts
    }

board-picture = Brett
board-keys = Brett. Mit den Pfeiltasten wechselst du das Feld, mit Enter ziehst du.
board-small =
    { $owner ->
        [x] Brett { $place }, von X gewonnen
        [o] Brett { $place }, von O gewonnen
        [draw] Brett { $place }, unentschieden
       *[none] Brett { $place }
    }
board-small-in-play = { board-small }, hier wird gespielt
board-cell =
    { $mark ->
        [x] { $move }, { $place }, X
        [o] { $move }, { $place }, O
       *[none] { $move }, { $place }, leer
    }
board-cell-labelled = { board-cell }, { $label }

board-taken = Das Feld ist besetzt
board-closed = Das Brett { $place } ist fertig
board-elsewhere = Nicht hier: Spiel im Brett { $place }
board-game-over = Das Spiel ist vorbei

moves-title = Züge
moves-none = Noch keine Züge
moves-first = Erste Stellung
moves-previous = Voriger Zug
moves-next = Nächster Zug
moves-last = Letzte Stellung
