terms-rules-name =
    { $rules ->
       *[standard] Super morpion
        [most-boards] Majorité
        [open-boards] Grilles ouvertes
        [classic] Classique
    }
terms-rules-summary =
    { $rules ->
       *[standard] Gagne trois petites grilles alignées.
        [most-boards] Sans ligne, qui a le plus de grilles gagne.
        [open-boards] Une grille gagnée reste en jeu si elle n’est pas pleine.
        [classic] Une grille, trois symboles à aligner.
    }
terms-rated = classée
terms-days =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }

# These stand in sentences as proper names, with no article.
terms-level-name =
    { $level ->
        [1] Caneton
        [2] Lapin
        [3] Écureuil
        [4] Loutre
        [5] Renard
        [6] Hibou
        [7] Loup
        [8] Tigre
        [9] Dragon
       *[10] Sphinx
    }
terms-level-number = Niveau { $level }
terms-level-title = { terms-level-name }, niveau { $level }
terms-level-habit =
    { $level ->
        [1] Joue presque au hasard
        [2] Bondit sans regarder
        [3] Prend des grilles, même à tort
        [4] Peut se faire piéger en deux coups
        [5] Voit venir les pièges en deux coups
        [6] Repère une victoire en trois coups
        [7] Flaire les pièges en trois coups
        [8] Laisse rarement filer la victoire
        [9] Ne mord presque jamais à l’appât
       *[10] Joue les fins de partie sans faute
    }
