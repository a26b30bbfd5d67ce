coach-refused = Affichage impossible
coach-game-over = La partie est terminée
coach-result =
    { $result ->
        [x] X a gagné
        [o] O a gagné
       *[draw] Match nul
    }
coach-right = Bien joué
coach-what-follows = La suite de ce coup
coach-try-again = Réessayer
coach-show-me = Montre-moi
coach-here = Ici
coach-hinted-move = Le coup est { $move }.
coach-why = Pourquoi ?
coach-less = Moins
coach-analyse = Analyser
coach-back-to-analysis = Retour à l’analyse
coach-review = Bilan
coach-percent = { NUMBER($percent, maximumFractionDigits: 0) } %
coach-position-failed = Impossible de charger la position.
