tournament-failed = Impossible de charger le tournoi.
tournament-cut = Reconnexion. Ta place et tes points sont à l’abri.
tournament-to-club = Le club
tournament-next = À suivre dans le club
tournament-format =
    { $system ->
        [arena] Arène, { $minutes } min
       *[swiss]
            Suisse, { $rounds ->
                [one] { $rounds } ronde
               *[other] { $rounds } rondes
            }
    }
tournament-round = Ronde { $round } sur { $rounds }
tournament-paused = En pause
tournament-in-play =
    { $games ->
        [0] Aucune partie en cours
        [one] 1 partie en cours
       *[other] { $games } parties en cours
    }
tournament-invite = Inviter des joueurs
tournament-how = Comment ça marche
tournament-how-detail =
    { $system ->
        [arena] Une victoire vaut 2 points et un match nul 1. Après deux victoires de suite, ces points sont doublés. Un match nul convenu avant le coup 20 ne rapporte rien. Une partie encore en cours à la fin du temps peut être terminée, mais ne compte pas.
       *[swiss] Une victoire vaut 1 point, un match nul ½, et une ronde sans adversaire 1. Tu rencontres des joueurs qui ont autant de points que toi, et jamais deux fois la même personne. À égalité, l’avantage va à qui a battu les joueurs ayant le plus de points.
    } Joue ton premier coup dans les 30 secondes, sinon tu perds la partie.

tournament-standings =
    { $status ->
        [waiting] Joueurs
       *[playing] Classement
        [over] Résultats
    }
tournament-players =
    { $players ->
        [0] Encore personne
        [one] 1 joueur
       *[other] { $players } joueurs
    }
tournament-tiebreak = départage { $tiebreak }
tournament-date = { DATETIME($date, dateStyle: "long") }
tournament-and-others = et d’autres
tournament-points =
    { $score ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
tournament-state =
    { $state ->
       *[playing] en jeu
        [bye] sans adversaire
        [absent] pas là
        [left] en pause
    }
tournament-streak = Série en cours : points doublés

tournament-own-rank =
    { $rank ->
        [1] 1re place sur { $players }
       *[other] { $rank }e place sur { $players }
    }
tournament-game-may-not-count = Cette partie ne compte que si elle se termine avant la fin de l’arène.
tournament-game-too-late = Le tournoi est terminé. Tu peux finir cette partie, mais elle ne compte pas.

step-join-title = Viens jouer
step-play-too = Jouer aussi
step-join = Participer
step-you-are = Tu participes sous le nom { $name }
step-before-start = L’hôte va bientôt lancer le tournoi. Reste ici : ta partie s’ouvrira toute seule.
step-paused = L’hôte a mis le tournoi en pause.
step-looking = Recherche de ton prochain adversaire…
step-bye = Tu n’as pas d’adversaire à cette ronde, et cela te rapporte un point.
step-other-games =
    { $games ->
        [one] Il reste { $games } partie en cours dans cette ronde.
       *[other] Il reste { $games } parties en cours dans cette ronde.
    }
step-next-round = La prochaine ronde commence dans { $seconds } s.
step-leave = Quitter
step-take-break = Faire une pause
step-away =
    { $state ->
        [absent] Tu as manqué une partie
       *[left] Tu es en pause
    }
step-away-detail = Tu gardes tes points, et tu n’auras pas de partie avant ton retour.
step-return = Me revoilà
step-you-play = Tu joues contre { $name }
step-you-begin = Tu commences.
step-they-begin = Ton adversaire commence.
step-play = Jouer
step-back-to-game = Retour à ta partie
step-finished =
    { $rank ->
        [1] Tu as gagné le tournoi !
       *[other] Tu finis à la { $rank }e place sur { $players }
    }
step-record = Ton résultat : { tournament-record }.
step-over = Ce tournoi est terminé
step-too-late = Trop tard pour participer, mais tu peux regarder
step-removed = L’hôte a retiré ton inscription

host-name = Nom
host-usual-name =
    { $system ->
        [arena] Arène
       *[swiss] Tournoi suisse
    } du { DATETIME($date, weekday: "long") }
host-system = Formule
host-system-name =
    { $system ->
        [arena] Arène
       *[swiss] Suisse
    }
host-system-detail =
    { $system ->
        [arena] Autant de parties que le temps le permet. Idéal pendant un cours.
       *[swiss] Des rondes où tout le monde joue en même temps. Idéal pour désigner un champion.
    }
host-minutes = Minutes
host-rounds = Rondes
host-clock = Minutes par joueur + secondes par coup
host-bots = Robots autorisés
host-bots-detail = Les programmes peuvent s’inscrire avec leur jeton.
host-create = Créer
host-controls = Tu es l’hôte
host-joined =
    { $players ->
        [0] Lance le tournoi quand tout le monde est là. Les retardataires pourront encore entrer.
        [one] 1 joueur est inscrit. Les retardataires pourront encore entrer.
       *[other] { $players } joueurs sont inscrits. Les retardataires pourront encore entrer.
    }
host-start = Lancer
host-pause = Pause
host-go-on = Continuer
host-next-round = Ronde suivante
host-extend =
    { $system ->
        [arena] Ajouter { $minutes } min
       *[swiss] Ajouter une ronde
    }
host-end = Terminer
host-end-question = Terminer le tournoi maintenant ?
host-end-detail = Le classement devient définitif. Les parties en cours peuvent être terminées, mais ne comptent pas.
host-remove-detail = Cette personne perd par abandon sa partie en cours, quitte le classement et ne peut pas revenir. Ses adversaires gardent leurs points.
host-wall = Grand écran
host-results = Les résultats
host-spreadsheet = Tableur

wall-subtitle =
    { $status ->
        [waiting]
            { $players ->
                [one] { $players } inscrit
               *[other] { $players } inscrits
            }
       *[playing] { $players } en jeu
        [over] Classement final
    }
wall-full-screen = Plein écran
wall-close = Quitter le grand écran
wall-next-round = Prochaine ronde dans { $time }
wall-pairing = En attente de joueurs
