### What the sentences of explanations.ftl share. A capital marks the form that begins a sentence.

## The two sides as objects, in the accusative and the dative

mover-acc =
    { $you ->
        [mover] dich
       *[other] { $mover }
    }
Mover-dat =
    { $you ->
        [mover] Dir
       *[other] { $mover }
    }
mover-dat =
    { $you ->
        [mover] dir
       *[other] { $mover }
    }
Opponent-acc =
    { $you ->
        [opponent] Dich
       *[other] { $opponent }
    }
opponent-acc =
    { $you ->
        [opponent] dich
       *[other] { $opponent }
    }
Opponent-dat =
    { $you ->
        [opponent] Dir
       *[other] { $opponent }
    }
opponent-dat =
    { $you ->
        [opponent] dir
       *[other] { $opponent }
    }
movers-pair =
    { $you ->
        [mover] deine Zweierreihe
       *[other] die Zweierreihe von { $mover }
    }
opponents-pair =
    { $you ->
        [opponent] deine Zweierreihe
       *[other] die Zweierreihe von { $opponent }
    }

## The two sides as subjects, each with its verb, since "du" takes another form than a name

Mover-has =
    { $you ->
        [mover] Du hast
       *[other] { $mover } hat
    }
Mover-had =
    { $you ->
        [mover] Du hattest
       *[other] { $mover } hatte
    }
Mover-would-have =
    { $you ->
        [mover] Du hättest
       *[other] { $mover } hätte
    }
Mover-is =
    { $you ->
        [mover] Du bist
       *[other] { $mover } ist
    }
Mover-was =
    { $you ->
        [mover] Du warst
       *[other] { $mover } war
    }
Mover-needed =
    { $you ->
        [mover] Du brauchtest
       *[other] { $mover } brauchte
    }
Opponent-has =
    { $you ->
        [opponent] Du hast
       *[other] { $opponent } hat
    }
Opponent-had =
    { $you ->
        [opponent] Du hattest
       *[other] { $opponent } hatte
    }
Opponent-would-have =
    { $you ->
        [opponent] Du hättest
       *[other] { $opponent } hätte
    }
Opponent-can =
    { $you ->
        [opponent] Du kannst
       *[other] { $opponent } kann
    }
Opponent-could =
    { $you ->
        [opponent] Du konntest
       *[other] { $opponent } konnte
    }
Opponent-must =
    { $you ->
        [opponent] Du musst
       *[other] { $opponent } muss
    }
Opponent-needed =
    { $you ->
        [opponent] Du brauchtest
       *[other] { $opponent } brauchte
    }
Mover-sends =
    { $subject ->
        [that] Das schickt
       *[mover]
            { $you ->
                [mover] Du schickst
               *[other] { $mover } schickt
            }
    }

## The same with the verb first, where something else begins the sentence

has-mover =
    { $you ->
        [mover] hast du
       *[other] hat { $mover }
    }
would-have-mover =
    { $you ->
        [mover] hättest du
       *[other] hätte { $mover }
    }
can-mover =
    { $you ->
        [mover] kannst du
       *[other] kann { $mover }
    }
could-mover =
    { $you ->
        [mover] konntest du
       *[other] konnte { $mover }
    }
would-get-mover =
    { $you ->
        [mover] bekämst du
       *[other] bekäme { $mover }
    }
has-opponent =
    { $you ->
        [opponent] hast du
       *[other] hat { $opponent }
    }
had-opponent =
    { $you ->
        [opponent] hattest du
       *[other] hatte { $opponent }
    }
would-have-opponent =
    { $you ->
        [opponent] hättest du
       *[other] hätte { $opponent }
    }
was-opponent =
    { $you ->
        [opponent] warst du
       *[other] war { $opponent }
    }
can-opponent =
    { $you ->
        [opponent] kannst du
       *[other] kann { $opponent }
    }
could-opponent =
    { $you ->
        [opponent] konntest du
       *[other] konnte { $opponent }
    }
must-opponent =
    { $you ->
        [opponent] musst du
       *[other] muss { $opponent }
    }

## Boards and lines

# The same words as board-place in board.ftl.
place =
    { $board ->
        [1] oben links
        [2] oben Mitte
        [3] oben rechts
        [4] Mitte links
        [5] in der Mitte
        [6] Mitte rechts
        [7] unten links
        [8] unten Mitte
       *[9] unten rechts
    }
The-board = Das Brett { place }
the-board = das Brett { place }
in-board = im Brett { place }
into-board = ins Brett { place }
the-line =
    { $line ->
        [123] die obere Reihe
        [456] die mittlere Reihe
        [789] die untere Reihe
        [147] die linke Spalte
        [258] die mittlere Spalte
        [369] die rechte Spalte
       *[other] eine Diagonale
    }
with-line =
    { $line ->
        [123] mit der oberen Reihe
        [456] mit der mittleren Reihe
        [789] mit der unteren Reihe
        [147] mit der linken Spalte
        [258] mit der mittleren Spalte
        [369] mit der rechten Spalte
       *[other] mit einer Diagonale
    }

## The rest

This-move =
    { $which ->
        [that] Der Zug
       *[this] Dieser Zug
    }
sent-opponent-there =
    { $sending ->
        [kept] ließ { opponent-acc } genau dort spielen
       *[sent] schickte { opponent-acc } dorthin
    }
Within-turns =
    { $ahead ->
        [2] In höchstens zwei Zügen
        [3] In höchstens drei Zügen
        [4] In höchstens vier Zügen
        [5] In höchstens fünf Zügen
       *[6] In höchstens sechs Zügen
    }
