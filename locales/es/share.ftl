share-open = Compartir
share-not-loaded = No se pudo cargar la opción de compartir. Revisa la conexión y recarga la página.

share-game = { $x } contra { $o }
share-game-won = { $winner } le ganó a { $loser }
share-game-drawn = { $x } empató con { $o }
share-i-won = ¡Le gané a { $opponent }!
share-i-lost = { $opponent } me ganó
share-i-drew = Empaté con { $opponent }
share-game-facts =
    { $moves ->
        [one] { $rules } · { $moves } jugada
       *[other] { $rules } · { $moves } jugadas
    }
