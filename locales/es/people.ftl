people-failed = No se pudieron cargar tus amigos.
people-followed = Personas que sigues
people-no-friends = Nadie todavía. Sigue a una cuenta por su nombre, o a cualquier rival desde el menú que hay debajo de la partida.
people-account-name = Nombre de una cuenta
people-follow = Seguir
people-following = Siguiendo
people-challenged = tiene tu desafío
people-unfollow = Dejar de seguir
people-online = Online
people-offline = Ausente
people-score = Ganaste { $wins }, empataste { $draws }, perdiste { $losses }
people-more = Más sobre { $name }

people-challenges = Desafíos para ti
people-answer = Responder
people-answer-named = Responder a { $name }
people-challenge = Desafiar
people-challenge-named = Desafiar a { $name }
people-pace = Minutos + segundos por jugada, o días por jugada
people-days =
    { $days ->
        [one] 1 día
       *[other] { $days } días
    }
people-send-challenge = Enviar el desafío

people-phrase =
    { $phrase ->
        [good_luck] Buena suerte
        [nice_move] Buena jugada
        [oops] Uy
       *[thanks] Gracias
        [good_game] Buena partida
        [well_played] Bien jugado
    }
people-says = { $name }: «{ $words }»
people-you-said = Dijiste «{ $words }»

people-notices = Avisarme cuando sea mi turno
people-notices-detail = Un aviso en este dispositivo, para todas tus partidas lentas.
people-notices-asking = Preguntando a tu navegador…
people-notices-denied = Este navegador no permite avisos de este sitio. Puedes cambiarlo en sus ajustes para el sitio.
people-no-notices = Los avisos no pueden llegar a este navegador. El título de la pestaña y el icono de la app indican cuándo te toca.

people-block = Bloquear
people-block-detail = Nunca te tocará jugar con esta persona, salvo en un torneo.
people-blocked = Bloqueaste a { $name }. Puedes deshacerlo en «Amigos».
people-blocked-title = Personas bloqueadas
people-is-blocked = Bloqueo activo
people-unblock = Desbloquear
people-unblock-named = Desbloquear a { $name }
people-report = Denunciar a moderación
people-complaint =
    { $reason ->
        [name] Nombre ofensivo
        [cheating] Hace trampa
       *[conduct] Mala conducta
    }
people-reported = Gracias. El equipo de moderación ya tiene tu denuncia.
