club-failed = No se pudo cargar el club.
club-closed = Solo para miembros
club-closed-detail = Este dispositivo no está en el club, o el club ya no existe. Con tu código personal recuperas tu lugar.
club-enter-code = Escribir un código
club-summary =
    Eres { $name } · { $members ->
        [one] 1 miembro
       *[other] { $members } miembros
    }
club-sections = Secciones del club
club-tab =
    { $tab ->
       *[events] Eventos
        [practice] Tareas
        [members] Miembros
    }

club-no-tournaments = Ninguno por ahora.
club-season = La temporada
club-season-empty = La tabla se va llenando al terminar los torneos.
club-season-detail = Desde el { DATETIME($date, day: "numeric", month: "long", year: "numeric") }. Una victoria vale 1 punto, y un empate, ½.
club-games = Partidas
club-attendance =
    { $tournaments ->
        [one] 1 torneo
       *[other] { $tournaments } torneos
    }{ $won ->
        [0] {""}
        [one] , 1 ganado
       *[other] , { $won } ganados
    }
club-new-season = Nueva temporada
club-season-question = ¿Empezar una nueva temporada?
club-season-warning = La tabla vuelve a cero. Los torneos anteriores conservan sus resultados.

club-tasks = Lecciones y acertijos
club-tasks-detail = Los miembros los encuentran aquí, y tú ves quién hizo cada uno.
club-own-tasks =
    { $tasks ->
        [0] No hay tareas por ahora.
       *[other] Llevas { $done } de { $tasks }.
    }
club-puzzle = Acertijo { $number }
club-done =
    { $kind ->
        [puzzle] Intentado
       *[lesson] Hecha
    }
club-not-done =
    { $kind ->
        [puzzle] Sin intentar
       *[lesson] Sin hacer
    }
club-done-by =
    { $kind ->
        [puzzle] Intentado por { $done } de { $members }
       *[lesson] Hecha por { $done } de { $members }
    }
club-slip = Para volver a entrar en { $club }, escribe esto en { $address }
club-remove-task = Quitar { $name } de la lista
club-set-work = Asignar tareas
club-set-puzzles = { $count } acertijos
club-set-lesson = Una lección
club-lessons-failed = No se pudieron cargar las lecciones.
club-set = Asignar lección
club-set-named = Asignar lección: { $name }
club-is-set = Asignada
club-mistakes = Errores más comunes
club-mistakes-failed = El entrenador no pudo leer las partidas.
club-mistakes-reading = Partidas leídas por el entrenador: { $reviewed } de { $games }…
club-mistakes-detail =
    { $games ->
        [0] El entrenador leerá las partidas del club cuando se hayan jugado algunas.
        [one] Lo que encontró el entrenador en la única partida del club.
       *[other] Lo que encontró el entrenador en las últimas { $games } partidas del club.
    }
club-times = { $count }×
club-worksheet = En papel
club-worksheet-detail = Seis acertijos en una página, y sus respuestas en otra.
club-make-worksheet = Crear hoja de ejercicios

club-invite = Invitar al club
club-new-code = Nuevo código
club-new-code-question = ¿Darle un nuevo código al club?
club-new-code-detail = El código anterior y su enlace dejan de funcionar. Los miembros siguen dentro.
club-own-code = Tu código personal
club-own-code-detail = Sirve para pasar tu lugar a otro dispositivo. Anótalo y no se lo des a nadie.
club-host-code-detail = Es tu única forma de volver a este club si este navegador te olvida. Anótalo: quien lo tenga puede quedar como responsable del club.
club-show-code = Mostrar mi código
club-hide-code = Ocultar mi código
club-not-you = ¿No eres tú?
club-member-code = Este código personal sirve para pasar su lugar a otro dispositivo.
club-print-codes = Imprimir todos los códigos
club-remove-detail = Pierde su lugar y sus puntos, y su nombre sale de la clasificación.
club-exit =
    { $act ->
        [delete] Eliminar el club
       *[leave] Salir del club
    }
club-exit-question =
    { $act ->
        [delete] ¿Eliminar { $name }?
       *[leave] ¿Salir de { $name }?
    }
club-exit-detail =
    { $act ->
        [delete] Sus miembros, torneos y partidas se eliminan para siempre.
       *[leave] Pierdes tu lugar y tus puntos, y tu nombre sale de la clasificación.
    }
