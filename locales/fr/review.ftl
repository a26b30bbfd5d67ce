review-title = Bilan
review-to-game = Retour à la partie

review-reading = Lecture de la partie…
review-working = Bilan en cours
review-method = Le coach compare chaque coup avec le meilleur.
review-stopped = Le bilan a été interrompu

review-you = Toi
review-unnamed-x = Croix
review-unnamed-o = Ronds
review-accuracy = précision
review-chances = Chances de gagner
review-chances-at =
    { $ply ->
        [0] Départ : X { $x } %, O { $o } %
       *[other] Coup { $ply } : X { $x } %, O { $o } %
    }

review-decisive = Le coup décisif
review-turning-point = Le tournant
review-first-slip = Le début des ennuis
review-your-best = Ton meilleur moment
review-best = Le meilleur moment
review-mistake = Un mauvais coup
review-earlier-mistake = Plus tôt : un mauvais coup
review-stop = { $number } sur { $stops }
review-previous-moment = Moment précédent
review-next-moment = Moment suivant
review-legend-move =
    { $who ->
        [you] Ton coup
        [them] Son coup
       *[other] Coup de { $mark }
    }
review-legend-free-move =
    { $who ->
        [you] Ton coup libre
        [them] Son coup libre
       *[other] Coup libre de { $mark }
    }
review-legend-threat = Suite possible
review-legend-bait =
    { $who ->
        [you] Ta case gagnante
        [them] Sa case gagnante
       *[other] Case gagnante de { $mark }
    }
review-legend-line =
    { $who ->
        [you] Ta ligne
        [them] Sa ligne
       *[other] Ligne de { $mark }
    }
review-next-time = La prochaine fois : « { $habit } »
review-their-lesson = À retenir : « { $habit } »

review-end =
    { $plies ->
        [one] La partie après { $plies } coup
       *[other] La partie après { $plies } coups
    }
review-won =
    { $who ->
        [you] Tu as gagné
       *[other] { $name } a gagné
    }
review-too-soon =
    { $who ->
        [you] Tu as abandonné trop tôt
       *[other] { $name } a abandonné trop tôt
    }
review-too-soon-detail =
    { $who ->
        [you] Tu avais encore environ { $percent } % de chances. La prochaine fois, continue !
       *[other] { $name } avait encore environ { $percent } % de chances. Ça valait la peine de continuer.
    }
review-ending = Ce qu’il faut retenir
review-habit-count =
    { $count ->
        [one] Cette habitude aurait évité { $count } mauvais coup dans cette partie.
       *[other] Cette habitude aurait évité { $count } mauvais coups dans cette partie.
    }
review-steady = Aucune erreur
review-steady-yours = Le coach n’a rien trouvé à corriger dans ton jeu.
review-steady-detail = Le coach n’a rien trouvé à corriger, ni d’un côté ni de l’autre.
review-short = Pas grand-chose à raconter
review-short-detail = Il y a encore trop peu de coups pour un résumé.
review-no-habit = Aucune habitude ne ressort
review-no-habit-detail = Aucune erreur n’était d’un type simple. Elles sont toutes marquées dans la liste des coups.
review-lesson = Voir la leçon
review-all-moves = Tous les coups
review-count-blunder =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
review-count-mistake =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-count-inaccuracy =
    { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
review-no-mistakes = Aucune erreur

review-start = Le départ
review-how-to-step = Avance coup par coup, ou glisse le long de la courbe. Ses points sont les erreurs.
review-best-move = Le meilleur coup
review-no-blame = Rien à corriger
review-judgement =
    { $judgement ->
        [blunder] Une gaffe
        [mistake] Une erreur
       *[inaccuracy] Une imprécision
    }
review-swing = { $before } → { $after }
review-proven =
    { $proof ->
        [win] Gagné
        [loss] Perdu
       *[draw] Match nul
    }
review-sound-move =
    { $who ->
        [you] Tu as joué { $move }. { review-prospects }
       *[other] { $name } a joué { $move }. { review-prospects }
    }
review-prospects =
    { $proof ->
        [win] En jouant au mieux, c’est gagné.
        [loss] Contre un jeu parfait, la partie est désormais perdue.
        [draw] Si les deux camps jouent au mieux, c’est match nul.
       *[none] Cela laisse environ { $percent } % de chances de gagner.
    }
review-better = Ce coup était meilleur
review-show-better = Meilleur coup
review-showing-consequence = Une suite possible. Touche une étape pour la voir.
review-showing-better = Le meilleur coup est encadré en vert.
review-showing-better-of-any = La grille était au choix. Le coup vert était meilleur.

review-next = Suivant
review-next-mistake = Erreur suivante
review-story = Le résumé
review-analyse-here = Analyser cette position

review-judging = Voyons cela…
review-find-better = Trouve un meilleur coup
review-retry = La case rouge a été jouée dans la partie. Que jouerais-tu maintenant ?
review-back = Retour

review-book-left = { $move } sort des sentiers battus, après { $known } coups du répertoire.
review-book-all = Tous les coups sont dans le répertoire d’ouvertures.
