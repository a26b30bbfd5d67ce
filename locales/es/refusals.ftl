game-over = La partida ya terminó.
cell-taken = Esa casilla está ocupada.
wrong-board =
    Tienes que jugar en el tablero { $board ->
        [1] de arriba a la izquierda
        [2] de arriba en medio
        [3] de arriba a la derecha
        [4] del medio a la izquierda
       *[5] del centro
        [6] del medio a la derecha
        [7] de abajo a la izquierda
        [8] de abajo en medio
        [9] de abajo a la derecha
    }.
closed-board = Ese tablero está cerrado: juega en cualquier otro.
bad-move = Una jugada es un tablero y una casilla del 1 al 9, como 5-3; en el clásico, solo una casilla.
position-classic-fields = No es una posición: se esperaban nueve casillas y el turno.
position-fields = No es una posición: se esperaban nueve tableros, el turno y el tablero obligado o «-».
position-turn = No es una posición: se esperaba «x» u «o» como turno.
position-boards = No es una posición: se esperaban nueve tableros unidos por «/».
position-cells = No es una posición: se esperaban nueve casillas por tablero, cada una con «x», «o» o un punto.
position-owners = No es una posición: se esperaban nueve dueños, cada uno «x», «o», «=» o un punto.
position-forced = No es una posición: se esperaba un número del 1 al 9 o «-» como tablero obligado.
position-counts =
    Posición imposible: la X tiene { $x ->
        [one] 1 ficha
       *[other] { $x } fichas
    } y la O tiene { $o }, así que no puede ser el turno de la { $turn }.
position-game-went-on = Posición imposible: se siguió jugando con la partida ya ganada.
position-board-went-on = Posición imposible: se jugó en el tablero { $board } cuando ya estaba ganado.
position-two-winners = Posición imposible: el tablero { $board } tiene líneas de X y de O.
position-needs-owners = Posición imposible: el tablero { $board } tiene líneas de X y de O. Añade los dueños.
position-other-owners = Posición imposible: según las fichas, los dueños son { $owners }.
position-forced-is-closed = Posición imposible: el tablero { $board } está cerrado, así que el tablero obligado es «-».

not-a-player = Solo pueden hacer eso quienes juegan esta partida.
not-your-turn = No es tu turno.
stale-ply =
    { $moves ->
        [one] La partida avanzó: ya lleva 1 jugada.
       *[other] La partida avanzó: ya lleva { $moves } jugadas.
    }
not-started = La partida sigue esperando rival.
game-started = La partida ya empezó.
names-are-fixed = En una partida online, cada persona juega con su propio nombre.
game-not-over = La partida aún no ha terminado.
seat-taken = Alguien ya ocupó ese lugar.
nothing-to-take-back = No tienes ninguna jugada que deshacer.
computer-plays-on = La máquina sigue jugando mientras haya alguna línea posible.
no-claim = En una partida con reloj, de emparejamiento o contra un bot, puedes reclamar la victoria cuando tu rival lleve 40 segundos ausente en su turno.
too-many-changes = Esta partida ya tuvo demasiadas ofertas y jugadas deshechas. Sigue jugando o ríndete.
no-offer = Esa oferta ya no está en pie.
offer-open = Tu otra oferta sigue en pie. Retírala primero.
too-many-offers = Ya hiciste suficientes ofertas desde la última jugada.
too-many-phrases = Ya enviaste suficientes mensajes en esta partida.
not-online = Solo pueden decir algo quienes juegan una partida online.
not-in-a-tournament = En una partida de torneo no se puede anular, deshacer ni volver a jugar.
suspended = El equipo de moderación te suspendió, así que no puedes jugar con otras personas en este servidor.
blocked = No puedes jugar con esta persona.
opponent-left = Tu rival se fue.
opponent-busy = Tu rival tiene demasiadas partidas sin terminar para empezar otra.

no-such-game = Esa partida no existe.
too-many-names = Una partida lleva dos nombres.
bad-clock = Un reloj tiene de 1 a 10 800 segundos, y un incremento de hasta 180.
bad-days = Una partida lenta tiene de 1 a { $most } días por jugada, y no lleva reloj.
needs-friend = En una partida lenta o un desafío, el rival debe ser "friend", y no un bot.
bad-level = Los niveles de la máquina van del 1 al 10.
start-is-over = En esta posición la partida ya terminó.
too-many-games = Tienes { $most } partidas del último día sin terminar. Termina una para empezar otra.
bad-page = `before` debe ser el identificador de una partida.
bad-utc-offset = `utc_offset` va en minutos, de -1440 a 1440.
bad-host = La solicitud no indica ningún host válido.
people-only = El emparejamiento rápido es para personas. Un bot espera a que lo desafíen.

online-game = Una partida online se juega en el servidor, no en un dispositivo.
diverged = El servidor tiene otros eventos de esta partida. Descárgalos primero.
bad-event = Se rechazó el evento { $number } de esta partida. { $cause }
impossible-event = Ninguna acción de un jugador puede producirlo.
bad-time = Su fecha no está entre los años 1970 y 9999.
too-many-events = Un envío puede tener hasta { $most } eventos.
game-too-long = Una partida puede tener hasta { $most } eventos.
bad-fact = El identificador de un dato tiene de 1 a { $most } caracteres ASCII, sin espacios.
bad-fact-field = El campo «{ $field }» de un dato está fuera de sus límites.
too-many-facts = El servidor guarda hasta { $most } datos del progreso de cada jugador.

name-too-long = Un nombre puede tener hasta { $most } caracteres.
name-too-short = Este nombre necesita al menos { $least } caracteres.
name-holds-null = Un nombre no puede contener el carácter nulo.
name-holds-invisible = Este nombre no puede contener caracteres invisibles.
name-is-two-dots = Dos puntos seguidos no pueden ser un nombre.
name-is-blank = Escribe un nombre, por favor.
name-is-rude = Ese nombre podría ofender a alguien. Elige otro, por favor.
name-taken = Ese nombre, o uno muy parecido, ya está en uso.
no-such-player = No hay nadie con ese nombre.

not-signed-in = Para hacer eso, entra como visitante o inicia sesión.
bad-token = Este token no existe o fue revocado.
no-account = Para hacer eso, inicia sesión con una cuenta.
has-account = Ya tienes una cuenta.
account-keeps-name = Una cuenta no puede cambiar de nombre.
bad-password = Una contraseña necesita de { $least } a { $most } caracteres.
guessable-password = Esa contraseña es muy fácil de adivinar. Prueba con unas palabras que solo tengan sentido juntas para ti.
wrong-password = Esa contraseña no es correcta.
too-many-attempts = Demasiadas contraseñas incorrectas. Vuelve a intentarlo en cinco minutos.

no-such-bot = Ese bot no existe, así que no puedes desafiarlo.
not-your-bot = No tienes ningún bot con ese nombre.
bot-needs-friend = Para desafiar a un bot, el rival debe ser "friend".
bot-offline = Ese bot no está conectado.
bot-busy = Ese bot no puede jugar más partidas a la vez. Vuelve a intentarlo en un rato.
too-many-bots = Una cuenta puede registrar hasta { $most } bots.
bots-only = Hace falta el token de un bot. Crea uno en la página de tu cuenta.

no-such-tournament = Ese torneo no existe, o es de un club en el que no estás.
bad-arena = Una arena dura de 1 a { $most } minutos, y no tiene rondas.
bad-swiss = Un suizo tiene de 1 a { $rounds } rondas, con hasta { $pause } segundos entre ellas, y no lleva minutos.
bad-extension = Una arena se alarga con `minutes`, y un suizo, con `rounds`.
too-long = Un torneo puede durar hasta { $minutes } minutos o { $rounds } rondas.
too-many-tournaments = Ya organizas { $most } torneos sin terminar. Termina uno para crear otro.
not-the-host = Solo puede hacer eso quien organiza.
tournament-not-started = El torneo aún no ha empezado.
tournament-over = El torneo ya terminó.
too-few-players = Un suizo necesita al menos dos participantes.
tournament-is-full = Este torneo está lleno: admite { $most } participantes.
too-late = Este torneo ya pasó de la mitad, así que no puede unirse nadie más.
removed = Quien organiza te sacó de este torneo.
no-bots = Este torneo es solo para personas.
no-such-entrant = Esa persona no está en este torneo.
too-much-coming-and-going = Eso ya se hizo demasiadas veces en este torneo.
no-such-code = Ese código no lleva a ninguna parte. Revisa cada letra, o pregunta a quien organiza si todavía sirve.
too-many-codes = Se probaron demasiados códigos desde tu red. Espera un poco, o usa el enlace de quien organiza.
no-such-club = Ese club no existe, o no estás en él.
no-such-member = Ese miembro no está en este club.
host-stays = Quien organiza un club no puede salir de él ni ocupar el lugar de un miembro.
club-is-full = Este club está lleno: admite { $most } miembros.
too-many-clubs = Puedes estar en { $most } clubes como máximo.
too-many-tasks = Un club puede tener asignados hasta { $most } lecciones y acertijos. Quita alguno primero.

bad-whom = Indica a quién te refieres con uno solo de estos campos: `name`, `game` o `friend`.
that-is-you = Esa persona eres tú.
too-many-ties = Puedes seguir o bloquear a { $most } personas como máximo.
not-a-moderator = Solo puede hacer eso el equipo de moderación.
bad-subject = Indica a quién te refieres con uno solo de estos campos: `report` o `name`.
no-such-report = Esa denuncia no existe.
bad-push-address = Los avisos solo pueden ir a una dirección HTTPS pública.
bad-push-keys = No se pueden leer las claves de esta suscripción.

game-and-moves = Indica una partida y, si quieres, un número de jugada, o bien una posición inicial y jugadas.
game-in-progress = El entrenador no interviene en una partida online hasta que termina.
past-the-end =
    { $moves ->
        [one] Esta partida tiene 1 jugada.
       *[other] Esta partida tiene { $moves } jugadas.
    }
no-move = No hay ninguna jugada que valorar.
no-such-step = Esa lección o ese paso no existe.
no-such-puzzle = Ese acertijo no existe.
bad-puzzle-rating = Una puntuación va de 0 a 4000; su desviación, de 1 a 500, y su volatilidad, de 0.001 a 1.
off-the-solution = Las jugadas anteriores no son las de la solución.
too-many-pasted = Un texto puede tener hasta { $most } partidas.
no-book = El juego clásico no tiene libro de aperturas.
book-needs-empty-board = El libro solo admite jugadas desde el tablero vacío, no desde otra posición.
too-many-moves = Una partida tiene como máximo { $most } jugadas.

no-such-study = Ese estudio no existe. Puede que se haya eliminado, o que el dispositivo de quien lo creó aún no lo haya enviado.
bad-study-id = El identificador de un estudio tiene 12 letras y dígitos.
not-your-study = Un estudio solo puede cambiarlo quien lo creó.
diverged-study = El estudio cambió desde esa versión. Descárgalo primero.
too-many-studies = El servidor guarda hasta { $most } estudios por persona. Elimina uno para hacer espacio.
too-large-a-study = Un estudio puede tener hasta { $most } bytes.
bad-chapter-count = Un estudio tiene de 1 a { $most } capítulos.
bad-chapter = Capítulo { $number }: { $cause }
bad-chapter-move = Se rechazó la jugada { $ply } ({ $move }). { $cause }
move-follows-none = Ninguna jugada previa tiene el número justo anterior al suyo.
move-is-repeated = Otra variante sigue con ella desde la misma posición.
bad-glyph = Su símbolo debe tener uno o dos de los signos «!» y «?».
bad-comment = Un comentario es texto sin formato de hasta { $most } caracteres.
bad-arrows = Una posición puede tener hasta { $most } flechas, todas entre casillas de su tablero.

no-such-address = No hay nada en esta dirección.
bad-method = Esta dirección no admite ese método.
not-a-websocket = Esta dirección solo admite WebSockets.
bad-origin = Esta solicitud vino de otro sitio.
bad-json = El cuerpo no es un objeto JSON: { $cause }.
bad-field = La solicitud no es válida: { $cause }.
bad-query = La consulta no es válida: { $cause }.
body-cut-off = El cuerpo de la solicitud llegó incompleto.
body-too-large = El cuerpo de la solicitud puede tener hasta { $most } bytes.
body-too-slow = El cuerpo de la solicitud tardó demasiado en llegar.
too-many-requests = Llegan demasiadas solicitudes desde tu dirección. Espera un momento, por favor.

busy = El servidor está muy ocupado. Vuelve a intentarlo en un momento.
unavailable = El servidor no puede acceder ahora a su base de datos. Tu partida está a salvo. El tiempo perdido en una partida se devolverá.
disk-full = El disco del servidor está lleno, así que esto no se guardó. No se perdió nada más.
internal = Algo salió mal en el servidor.
