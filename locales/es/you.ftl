you-failed = No se pudo cargar tu progreso.
you-with-account = Tu progreso va con tu cuenta.
you-without-account = Tu progreso se guarda en este navegador.
you-sign-in = Guardarlo en una cuenta

you-opponents = Rivales
you-opponents-summary = Venciste a { $beaten } de 10 · { $stars } de { $most } estrellas
you-to-opponents = Elegir rival

you-habits = Errores
you-habits-summary = Lo que el entrenador ve en tus partidas
you-exercises =
    { $learned ->
        [0] { $open } por practicar
        [one] { $open } por practicar · 1 ya aprendido
       *[other] { $open } por practicar · { $learned } ya aprendidos
    }
you-to-mistakes = Reintentar
you-habits-too-few = Tras { $needed } partidas repasadas, verás aquí qué tipos de error cometes cada vez menos.
you-habits-so-far = { $count } de { $needed }
you-habits-none = El entrenador no encontró errores de ningún tipo concreto en tus últimas partidas.
you-habits-key = Tus últimas { $half } partidas repasadas, comparadas con las { $half } anteriores.
you-habit-rarer = Cada vez menos
you-habit-earlier = { $count } antes
you-habit-lately = { $count } ahora
you-habit =
    { $habit ->
        [sending] Mandar al tablero equivocado
        [free_moves] Regalar jugadas libres
        [defence] No ver las amenazas
        [chances] Perder oportunidades
        [lines] Olvidar las líneas de tableros
        [safe_moves] Quedarte sin jugadas seguras
        [traps] No ver cómo tender una trampa
        [sacrifices] Jugar con demasiada prudencia
       *[other] Otros errores
    }

you-puzzles = Acertijos
you-puzzles-summary = Tu puntuación tras cada acertijo
you-to-puzzles = Resolver uno
you-daily-streak =
    { $days ->
        [one] { $days } día
       *[other] { $days } días seguidos
    }
you-best-run =
    Mejor racha: { $run ->
        [one] { $run } acertijo
       *[other] { $run } seguidos
    }
you-no-puzzles = Aquí se dibujará tu puntuación, tras tus primeros acertijos.
you-puzzles-earlier = Tu puntuación es { $rating }.
you-online = Online
you-online-summary = Tu puntuación tras cada partida puntuable
you-to-profile = Tu perfil
you-online-away = Tu puntuación online aparecerá aquí cuando haya conexión con el servidor.

you-games = Partidas
you-games-summary = Las últimas que jugaste
you-to-games = Ver todas
you-record = Últimamente: ganaste { $won }, empataste { $drawn }, perdiste { $lost }
