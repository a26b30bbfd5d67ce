share-open = Enviar
share-not-loaded = Não foi possível abrir as opções de envio. Confira a conexão e recarregue a página.

share-game = { $x } contra { $o }
share-game-won = { $winner } venceu { $loser }
share-game-drawn = { $x } empatou com { $o }
share-i-won = Eu venci { $opponent }!
share-i-lost = { $opponent } me venceu
share-i-drew = Empatei com { $opponent }
share-game-facts =
    { $moves ->
        [1] { $rules } · 1 jogada
       *[other] { $rules } · { $moves } jogadas
    }
