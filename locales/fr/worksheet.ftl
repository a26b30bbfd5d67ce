worksheet-title = Trouve la victoire
worksheet-instructions = Dessine le premier coup. La case que tu prends choisit la grille où l’autre camp doit jouer.
worksheet-failed = Impossible de charger les énigmes.
worksheet-grades = Difficulté
worksheet-grade =
    { $grade ->
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
    }
worksheet-others = Autres énigmes
worksheet-name = Nom :
worksheet-puzzle = { $number }. { $goal }
worksheet-plays-in = { $mark } joue dans la grille { $place }.
worksheet-plays-anywhere = { $mark } choisit une grille ouverte.
worksheet-answers = Solutions
worksheet-answer =
    Grille { $board }, case { $cell }. { $moves ->
        [one]
            { $others ->
                [0] Ce coup gagne aussitôt.
                [one] Ce coup gagne aussitôt, comme l’autre case marquée 1.
               *[other] Ce coup gagne aussitôt, comme les autres cases marquées 1.
            }
       *[other] Les numéros montrent la suite.
    }
