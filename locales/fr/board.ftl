# Each follows "grille" or "case", and also stands by itself after a verb: "5-3 t’envoie en haut à droite".
board-place =
    { $number ->
        [1] en haut à gauche
        [2] en haut au milieu
        [3] en haut à droite
        [4] au milieu à gauche
       *[5] au centre
        [6] au milieu à droite
        [7] en bas à gauche
        [8] en bas au milieu
        [9] en bas à droite
    }

board-picture = Grille
board-keys = Grille. Les flèches passent d’une case à l’autre, et Entrée joue.
board-small =
    { $owner ->
        [x] grille { $place }, gagnée par X
        [o] grille { $place }, gagnée par O
        [draw] grille { $place }, sans gagnant
       *[none] grille { $place }
    }
board-small-in-play = { board-small }, en jeu
board-cell =
    { $mark ->
        [x] { $move }, { $place }, X
        [o] { $move }, { $place }, O
       *[none] { $move }, { $place }, vide
    }
board-cell-labelled = { board-cell }, { $label }

board-taken = Cette case est prise
board-closed = La grille { $place } est terminée
board-elsewhere = Joue dans la grille { $place }
board-game-over = Cette partie est terminée

moves-title = Coups
moves-none = Aucun coup joué
moves-first = Première position
moves-previous = Coup précédent
moves-next = Coup suivant
moves-last = Dernière position
