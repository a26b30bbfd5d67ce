share-open = Partager
share-not-loaded = Impossible de charger le partage. Vérifie la connexion, et recharge la page.

share-game = { $x } contre { $o }
share-game-won = { $winner } a battu { $loser }
share-game-drawn = Match nul entre { $x } et { $o }
share-i-won = J’ai battu { $opponent } !
share-i-lost = J’ai perdu contre { $opponent }
share-i-drew = J’ai fait match nul contre { $opponent }
share-game-facts =
    { $moves ->
        [one] { $rules } · { $moves } coup
       *[other] { $rules } · { $moves } coups
    }
