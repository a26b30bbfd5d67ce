puzzle-title = Énigmes
puzzle-daily = Énigme du jour
puzzle-failed = Impossible de charger l’énigme.
puzzle-your-rating = Ta cote
puzzle-rating-gain = +{ $points }
puzzle-rating-loss = −{ $points }
puzzle-difficulty = Cote { $rating }

puzzle-goal =
    { $kind ->
        [draw] Assure le match nul
        [safe-move] Trouve le seul coup sûr
        [strong-move] Trouve le coup fort
       *[win]
            { $moves ->
                [one] { $mark } gagne en { $moves } coup
               *[other] { $mark } gagne en { $moves } coups
            }
    }
puzzle-task =
    { $kind ->
        [draw] Tu as les { $mark }. Un seul coup sauve la partie. Tous les autres perdent.
        [safe-move] Tu as les { $mark }, et { $opponent } est près de gagner. Tous les coups perdent, sauf un.
        [strong-move] Tu as les { $mark }. Prends ton temps : un coup est bien meilleur que les autres.
       *[win]
            { $moves ->
                [1] Tu as les { $mark }. Trouve le coup qui gagne la partie.
               *[other] Tu as les { $mark }. Gagne la partie en { $moves } coups, quoi que fasse { $opponent }.
            }
    }
puzzle-keep-going = Oui ! Continue
puzzle-reply =
    { $moves ->
        [1] { $opponent } a répondu ici. À toi de conclure.
       *[other] { $opponent } a répondu ici. Il te reste { $moves } coups pour gagner.
    }
puzzle-now-lost = Maintenant, { $opponent } peut forcer la victoire.
puzzle-hint = Indice
puzzle-hint-board = La partie peut se terminer dans la grille { $place }.
puzzle-hint-cells = C’est une des cases marquées. Où chacune envoie-t-elle { $opponent }, et que pourrait y faire { $opponent } ?
puzzle-show-solution = Voir la solution
puzzle-solved = Réussi !
puzzle-solution = La solution
puzzle-solution-move =
    { $plies ->
        [1] Dans la grille { $board }, joue la case { $cell }.
       *[other] Commence dans la grille { $board }, et suis les numéros.
    }
puzzle-point =
    { $kind ->
        [draw] Cela assure le match nul. Après tout autre coup, { $opponent } peut forcer la victoire.
        [safe-move] Ce coup est sûr. Après tout autre coup, { $opponent } gagne en trois tours au plus.
        [strong-move] Tous les autres coups sont loin derrière.
       *[win] { $opponent } n’a aucune défense.
    }
puzzle-point-of-theme =
    { $theme ->
        [free-move] { $opponent } doit te donner un coup libre, et cela décide de tout.
        [sacrifice] { $opponent } gagne une grille, et toi la partie.
        [double-threat] Deux grilles te feraient gagner l’une comme l’autre, et { $opponent } ne peut pas protéger les deux.
        [no-safe-move] À la fin, { $opponent } n’a plus que des coups qui te font gagner.
        [quiet-move] Le premier coup ne prend aucune grille, mais laisse { $opponent } sans défense.
        [board-count] Pas besoin de ligne : { $opponent } a moins de grilles que toi.
       *[finish] Ce coup termine la partie.
    }
puzzle-next = Énigme suivante
puzzle-definition = { $name } : { $explanation }

puzzle-daily-link = Du jour
puzzle-daily-link-done = Énigme du jour, réussie
puzzle-daily-open = Joue-la toi-même, et le jour comptera.
puzzle-play-it = À moi de jouer
puzzle-daily-done =
    { $days ->
        [0] L’énigme de ce jour-là est faite. Une nouvelle t’attend.
        [1] L’énigme du jour est faite. Il y en aura une autre demain.
       *[other] Cela fait { $days } jours de suite. Une autre énigme t’attend demain.
    }

puzzle-streak = Série
puzzle-streak-best = Ton record : { $best }
puzzle-streak-rules = Les énigmes sont de plus en plus dures. Une erreur, et la série s’arrête.
puzzle-streak-to-go = Encore { $more } à résoudre pour battre ton record.
puzzle-streak-record = C’est ta meilleure série. Continue !
puzzle-streak-over = La série est terminée.
puzzle-streak-over-record = La série s’arrête ici : c’est ton record !
puzzle-streak-perfect = Tu les as toutes résolues. Une série parfaite !
puzzle-streak-missed = Celle-ci a arrêté la série
puzzle-streak-missed-text = Regarde la solution, ou recommence.
puzzle-streak-give-up = Abandonner
puzzle-streak-again = Nouvelle série

puzzle-theme = Thème
puzzle-theme-any = Un peu de tout
puzzle-theme-win = Victoires forcées
puzzle-theme-draw = Assurer le match nul
puzzle-theme-safe-move = Seul coup sûr
puzzle-theme-strong-move = Coup fort
puzzle-theme-finish = Gagner en un coup
puzzle-idea-finish = Un seul coup termine la partie.
puzzle-theme-free-move = Coup libre
puzzle-idea-free-move = Obtiens un coup libre, puis sers-t’en.
puzzle-theme-sacrifice = Sacrifice
puzzle-idea-sacrifice = Laisse une grille à l’adversaire.
puzzle-theme-double-threat = Double menace
puzzle-idea-double-threat = Prépare deux grilles qui te feraient gagner l’une comme l’autre.
puzzle-theme-no-safe-move = Aucun coup sûr
puzzle-idea-no-safe-move = Ne laisse à l’adversaire que des coups qui t’envoient vers la victoire.
puzzle-theme-quiet-move = Coup tranquille
puzzle-idea-quiet-move = Le premier coup ne prend aucune grille.
puzzle-theme-board-count = Nombre de grilles
puzzle-idea-board-count = Il suffit d’avoir plus de grilles : pas besoin de ligne.
