opponents-title = Adversários
opponents-intro = Enfrente quem quiser. Cada um vale três estrelas.
opponents-star =
    { $star ->
       *[win] Vitória
        [unaided] Sem dica nem desfazer
        [second] Jogando em 2º
    }
opponents-stars-failed = Não foi possível carregar suas estrelas.
opponents-play = Jogar
opponents-play-against = Jogar contra { $name }
opponents-go-second = Jogar em 2º
opponents-go-second-against = Jogar em 2º contra { $name }
