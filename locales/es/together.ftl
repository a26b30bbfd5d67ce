together-title = Jugar juntos
together-summary = Con tu clase, un club o tus amigos. Nadie necesita cuenta.

together-have-code = ¿Tienes un código?
together-code-detail = Escribe el código de un torneo o de un club, o tu código personal.
together-code = Código
together-code-example = KTW 482
together-go = Ir
together-code-failed = No se pudo comprobar el código.
together-scan-or-type = Escanea esto, o entra en { $address } y escribe
together-link = Enlace

together-welcome = Te invitan a unirte a este club.
together-welcome-back = Este es el lugar de { $name }. Si lo ocupas aquí, deja de estar en cualquier otro dispositivo.
together-name-seen = Solo los miembros del club ven tu nombre.
together-name-made-up = Tendrás un nombre inventado, como Lince Veloz.
together-join-club = Unirme al club
together-take-place = Soy yo
together-been-before = ¿Ya entraste antes, desde otro dispositivo? Escribe tu código personal y conserva tus puntos.

together-clubs = Clubes
together-clubs-detail = Un grupo que se reúne a menudo, con una tabla de la temporada y tareas para practicar.
together-clubs-failed = No se pudieron cargar tus clubes.
together-host = Responsable
together-member = Miembro
together-found-club = Crear un club
together-found = Crear el club
together-club-name = Nombre del club
together-club-example = Club de matemáticas
together-host-name = Tu nombre en el club
together-made-up-names = Nombres inventados
together-made-up-names-detail = Nadie escribe su nombre: reciben uno como Lince Veloz.

together-tournaments = Torneos
together-tournaments-detail = Cada participante se une desde su teléfono, y la página forma las parejas y lleva los puntos.
together-tournaments-failed = No se pudieron cargar tus torneos.
together-host-tournament = Organizar un torneo
together-event =
    { $status ->
        [waiting] Empieza pronto
        [playing] En curso
       *[over]
            { DATETIME($date, day: "numeric", month: "long") }{ $rank ->
                [0] {""}
               *[other] , puesto { $rank }
            }
    }
together-open = Abrir
together-open-named = Abrir { $name }

together-friends = Amigos
together-friends-detail = Mira quién está online y envíale un desafío: una partida rápida o una de días.
together-to-friends = Tus amigos

together-rank = N.º
together-name = Nombre
together-points = Puntos
together-print = Imprimir
together-change = Editar a { $name }
together-new-name = Nuevo nombre
together-make-up-name = Inventar uno
together-rename = Renombrar
together-remove = Quitar
together-remove-question = ¿Quitar a { $name }?
