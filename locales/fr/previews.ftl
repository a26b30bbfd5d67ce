preview-site = Ninefold
preview-picture = Une grille de { $rules }.
# Each follows "de" and "au".
preview-rules =
    { $rules ->
       *[standard] super morpion
        [most-boards] super morpion (majorité)
        [open-boards] super morpion (grilles ouvertes)
        [classic] morpion classique
    }

preview-invitation = { $name } t’invite à jouer
preview-invitation-detail = Joue au { $rules } dans ton navigateur. Pas besoin de compte.
preview-game = { $x } contre { $o }
preview-game-won = { $winner } a battu { $loser }
preview-game-drawn = Match nul entre { $x } et { $o }
preview-game-detail =
    { $moves ->
        [0] Une partie de { $rules }.
        [one] Une partie de { $rules }, après 1 coup.
       *[other] Une partie de { $rules }, après { $moves } coups.
    }

preview-position = Que jouerais-tu ?
preview-position-detail = C’est à { $mark } de jouer dans cette partie de { $rules }.
preview-puzzle = Sauras-tu résoudre cette énigme ?
preview-puzzle-detail = Trouve le bon coup pour { $mark } dans cette partie de { $rules }.
