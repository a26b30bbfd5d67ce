opponents-title = Rivales
opponents-intro = Juega con quien quieras. Cada rival tiene tres estrellas para darte.
opponents-star =
    { $star ->
       *[win] Ganar
        [unaided] Sin pistas ni deshacer
        [second] Sin empezar tú
    }
opponents-stars-failed = No se pudieron cargar tus estrellas.
opponents-play = Jugar
opponents-play-against = Jugar con { $name }
opponents-go-second = Que empiece
opponents-go-second-against = Que empiece { $name }
