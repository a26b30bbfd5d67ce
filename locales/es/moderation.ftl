moderation-title = Moderación
moderation-failed = No se pudieron cargar las denuncias.
moderation-reports = Denuncias
moderation-open =
    { $count ->
        [0] No hay ninguna abierta.
       *[other] Primero las más antiguas. Cada una sigue aquí hasta que la cierres.
    }
moderation-time = { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
moderation-now-named = ahora { $name }
moderation-suspended = con suspensión
moderation-act = Actuar
moderation-act-on = Actuar sobre { $name }
moderation-without-report = Sin denuncia
moderation-see-game = Ver la partida
moderation-verb =
    { $act ->
        [suspend] Suspender
        [reinstate] Readmitir
        [undo_ratings] Revertir puntuación
       *[close] Cerrar la denuncia
    }
moderation-question =
    { $act ->
        [suspend] ¿Suspender a { $name }?
       *[undo_ratings] ¿Revertir las partidas puntuables de { $name }?
    }
moderation-warning =
    { $act ->
        [suspend] Abandona sus partidas online y no puede empezar otras hasta su readmisión.
       *[undo_ratings] Se revierte el efecto de esas partidas en su puntuación y en la de cada rival. No se puede deshacer.
    }

moderation-log = Historial
moderation-log-detail = Lo que ha hecho el equipo de moderación, empezando por lo más reciente.
moderation-former = una cuenta eliminada
moderation-entry =
    { $act ->
        [rename] Cambió el nombre de { $name } a { $renamed }
        [suspend] Suspendió a { $name }
        [reinstate] Readmitió a { $name }
        [undo_ratings] Revirtió la puntuación de { $name }
       *[close] Cerró una denuncia sobre { $name }
    }
