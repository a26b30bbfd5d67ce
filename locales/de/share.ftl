share-open = Teilen
share-not-loaded = „Teilen“ ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.

share-game = { $x } gegen { $o }
share-game-won = { $winner } hat { $loser } besiegt
share-game-drawn = { $x } gegen { $o }: unentschieden
share-i-won = Ich habe { $opponent } besiegt!
share-i-lost = { $opponent } hat mich besiegt
share-i-drew = Mein Unentschieden gegen { $opponent }
share-game-facts =
    { $moves ->
        [one] { $rules } · { $moves } Zug
       *[other] { $rules } · { $moves } Züge
    }
