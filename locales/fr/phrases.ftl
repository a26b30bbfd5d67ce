### What the sentences of explanations.ftl share. "Tu" and a name take different verbs, so a side comes with its
### verb. Where "te" stands before a verb, the sentence mostly chooses by $you itself.

## The mover

Mover-has =
    { $you ->
        [mover] Tu as
       *[other] { $mover } a
    }
Mover-had =
    { $you ->
        [mover] Tu avais
       *[other] { $mover } avait
    }
Mover-could =
    { $you ->
        [mover] Tu pouvais
       *[other] { $mover } pouvait
    }
mover-could =
    { $you ->
        [mover] tu pouvais
       *[other] { $mover } pouvait
    }
mover-can =
    { $you ->
        [mover] tu peux
       *[other] { $mover } peut
    }
mover-would-have =
    { $you ->
        [mover] tu aurais
       *[other] { $mover } aurait
    }

## The opponent

# After a preposition. In an .idea it is always a name, and may stand anywhere.
opponent =
    { $you ->
        [opponent] toi
       *[other] { $opponent }
    }
Opponent-has =
    { $you ->
        [opponent] Tu as
       *[other] { $opponent } a
    }
Opponent-had =
    { $you ->
        [opponent] Tu avais
       *[other] { $opponent } avait
    }
opponent-had =
    { $you ->
        [opponent] tu avais
       *[other] { $opponent } avait
    }
Opponent-can =
    { $you ->
        [opponent] Tu peux
       *[other] { $opponent } peut
    }
opponent-can =
    { $you ->
        [opponent] tu peux
       *[other] { $opponent } peut
    }
Opponent-could =
    { $you ->
        [opponent] Tu pouvais
       *[other] { $opponent } pouvait
    }
opponent-could =
    { $you ->
        [opponent] tu pouvais
       *[other] { $opponent } pouvait
    }
Opponent-would-have =
    { $you ->
        [opponent] Tu aurais
       *[other] { $opponent } aurait
    }
opponent-would-have =
    { $you ->
        [opponent] tu aurais
       *[other] { $opponent } aurait
    }
opponents-pair =
    { $you ->
        [opponent] tes deux symboles alignés
       *[other] les deux symboles alignés par { $opponent }
    }

## What is done to the opponent

sends-opponent =
    { $you ->
        [opponent] t’envoie
       *[other] envoie { $opponent }
    }
send-opponent =
    { $you ->
        [opponent] t’envoyer
       *[other] envoyer { $opponent }
    }
# These three go before an infinitive.
lets-opponent =
    { $you ->
        [opponent] te laisse
       *[other] laisse { $opponent }
    }
was-letting-opponent =
    { $you ->
        [opponent] te laissait
       *[other] laissait { $opponent }
    }
let-opponent =
    { $you ->
        [opponent] te laisser
       *[other] laisser { $opponent }
    }
offers-opponent-the-board =
    { $you ->
        [opponent] t’offre { the-board }
       *[other] offre à { $opponent } { the-board }
    }
gives-opponent-a-free-move =
    { $you ->
        [opponent] te donne un coup libre
       *[other] donne un coup libre à { $opponent }
    }
# After a sentence whose subject is the opponent.
sends-them-there =
    { $sending ->
        [kept]
            { $you ->
                [opponent] t’y fait rester
               *[other] l’y fait rester
            }
       *[sent]
            { $you ->
                [opponent] t’y envoie
               *[other] l’y envoie
            }
    }
Mover-gave-a-free-move =
    { $you ->
        [opponent] { $mover } t’a donné un coup libre
       *[other] { Mover-has } donné un coup libre à { $opponent }
    }
# $subject is "that" after a sentence on what the move does.
Mover-sends-opponent =
    { $subject ->
        [that] Cela { sends-opponent }
       *[mover]
            { $you ->
                [mover] Tu envoies { $opponent }
               *[other] { $mover } { sends-opponent }
            }
    }

## The rest

# The same words as board-place.
the-board =
    { $board ->
        [1] la grille en haut à gauche
        [2] la grille en haut au milieu
        [3] la grille en haut à droite
        [4] la grille au milieu à gauche
        [5] la grille au centre
        [6] la grille au milieu à droite
        [7] la grille en bas à gauche
        [8] la grille en bas au milieu
       *[9] la grille en bas à droite
    }
This-move =
    { $which ->
        [that] Ce coup-là
       *[this] Ce coup
    }
Within-turns =
    { $ahead ->
        [2] En deux tours
        [3] En trois tours
        [4] En quatre tours
        [5] En cinq tours
       *[6] En six tours
    }
the-line =
    { $line ->
        [123] la rangée du haut
        [456] la rangée du milieu
        [789] la rangée du bas
        [147] la colonne de gauche
        [258] la colonne du milieu
        [369] la colonne de droite
       *[other] une diagonale
    }
