opponents-title = Adversaires
opponents-intro = Affronte qui tu veux. Chacun a trois étoiles à offrir.
opponents-star =
    { $star ->
       *[win] Victoire
        [unaided] Sans indice ni reprise
        [second] En second
    }
opponents-stars-failed = Impossible de charger tes étoiles.
opponents-play = Jouer
opponents-play-against = Jouer contre { $name }
opponents-go-second = Jouer en second
opponents-go-second-against = Jouer en second contre { $name }
