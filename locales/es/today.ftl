today-title = Hoy
today-new-game = Nueva partida
today-streak =
    { $days ->
        [0] Una racha empieza cualquier día
        [one] Llevas 1 día
       *[other] { $days } días seguidos
    }

today-verb-resume = Seguir
today-verb-review = Repasar
today-verb-open = Abrir
today-verb-read = Leer
today-verb-play = Jugar
today-verb-solve = Resolver
today-verb-retry = Reintentar

today-games = Tus partidas
today-resume = Vuelve a tu partida
today-also = También en curso
today-last-game = Tu última partida
today-ended = En tu ausencia
today-your-move = Te toca
today-their-move = Turno de { $name }
today-waiting = Esperando rival
today-against = Contra { $name }
# Not "y", which becomes "e" before some names.
today-between = { $first } contra { $second }
today-challenge = Un desafío de
today-tournament = Tu torneo
today-tournament-status =
    { $status ->
        [waiting] Empieza pronto
       *[playing] En curso
    }
today-cut = Sin conexión
today-cut-title = Te esperan partidas online
today-cut-detail = Aparecerán cuando vuelva la conexión
today-no-game = Antes de tu primera partida
today-rules = Cómo se juega
today-rules-detail = Las reglas en un minuto

today-opponent-unknown = Siguiente rival
today-opponent = Siguiente rival, nivel { $level }
today-all-stars = Tienes todas las estrellas
today-play-opponent = Juega con { $name }

today-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
today-puzzle = Acertijo del día
today-solved = Resuelto

today-mistakes-label = De tus propias partidas
today-mistakes =
    { $count ->
        [one] 1 error por corregir
       *[other] { $count } errores por corregir
    }
today-mistakes-detail =
    { $habit ->
        [sending] Sobre todo, adónde mandas
        [free_moves] Sobre todo, jugadas libres
        [defence] Sobre todo, de defensa
        [chances] Sobre todo, oportunidades
        [lines] Sobre todo, líneas de tableros
        [safe_moves] Sobre todo, jugadas seguras
        [traps] Sobre todo, trampas que no viste
        [sacrifices] Sobre todo, demasiada prudencia
       *[other] Busca una jugada mejor
    }
today-mistakes-done = Listo por hoy
today-mistakes-done-detail = Hay más, si tienes ganas
