inbox-label = Aviso
inbox-dismiss = Descartar

inbox-title =
    { $kind ->
        [friend] { $name } se unió
        [paired] Ya tienes rival
       *[turn] Te toca
        [draw] Oferta de empate
        [takeback] Piden deshacer
        [rematch] Piden revancha
        [won] Ganaste
        [lost] Perdiste
        [drawn] Empate
        [aborted] Partida anulada
        [declined] No se aceptó
    }
inbox-against = Contra { $name }
# It stands under an offer and under "No se aceptó", and no one preposition fits both.
inbox-by = Rival: { $name }
inbox-begun = Empezó la partida
inbox-due =
    { $seconds ->
        [0] Juega o pierdes
       *[other] { $seconds } s para jugar
    }
inbox-claim = Puedes perder

inbox-challenge = Un desafío
inbox-from = De { $name }

inbox-to-club = Volver al club
inbox-to-club-detail = A la próxima tarea

inbox-seeking = Buscando
inbox-seeking-detail = Nadie todavía
inbox-cancel-seek = Cancelar la búsqueda

inbox-cut-game = Tu partida sigue
inbox-cut-seek = Búsqueda cortada
inbox-seek-lost = Fin de la búsqueda
inbox-seek-lost-detail = No tenías conexión

inbox-signed-out = Sesión cerrada
inbox-sign-in = Vuelve a iniciarla
inbox-suspended = Suspensión
inbox-suspended-detail = Del juego online
