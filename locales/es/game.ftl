game-title = { $first } contra { $second }
game-title-your-move = ● Te toca
game-load-failed = No se pudo cargar la partida.

status-to-move =
    { $who ->
        [you] Te toca
       *[other] Turno de { $name }
    }
status-to-move-in =
    { $who ->
        [you] Te toca: tablero { $place }
       *[other] Juega { $name }: tablero { $place }
    }
status-to-move-anywhere =
    { $who ->
        [you] Te toca: cualquier tablero abierto
       *[other] Juega { $name }: cualquier tablero abierto
    }
status-thinking = { $name } está pensando
status-sending = Enviando tu jugada…
status-past =
    { $ply ->
        [0] Antes de la primera jugada
       *[other] Jugada { $ply } de { $plies }
    }
status-timer = Tiempo de partida
status-spoken = { $sentence }.

status-opening =
    { $who ->
        [you] Juegas con { $mark } y empiezas tú
       *[other] { $name } juega con { $mark } y empieza
    }
status-played =
    { $who ->
        [you] Jugaste { $move }
       *[other] { $name } jugó { $move }
    }
status-won-board =
    { $who ->
        [you] Ganaste el { $place } con { $move }
       *[other] { $name } ganó el { $place } con { $move }
    }
status-filled-board =
    { $who ->
        [you] Llenaste el { $place } con { $move }
       *[other] { $name } llenó el { $place } con { $move }
    }
status-sends =
    { $who ->
        [you] { $move } te manda al { $place }
       *[other] { $move } manda a { $name } al { $place }
    }
status-frees =
    { $who ->
        [you] { $move } te da una jugada libre
       *[other] { $move } da a { $name } una jugada libre
    }
status-ends = { $move } termina la partida

status-not-your-turn = Espera tu turno
status-seat-moved = Tu lugar pasó a otro dispositivo.
status-watching = Estás mirando esta partida
status-move-pending = Aún se está enviando la última jugada
status-hours-left =
    { $hours ->
        [one] Queda menos de una hora
       *[other] Quedan { $hours } horas
    }
status-days-left =
    { $days ->
        [one] Queda { $days } día
       *[other] Quedan { $days } días
    }
status-first-move-due =
    { $seconds ->
        [one] Queda { $seconds } segundo para la primera jugada
       *[other] Quedan { $seconds } s para la primera jugada
    }

result-won =
    { $who ->
        [you] ¡Ganaste!
       *[other] ¡Ganó { $name }!
    }
result-beat = ¡Le ganaste a { $name }!
result-lost = Ganó { $name }
result-draw = Empate
result-declined = No se aceptó
result-aborted = Partida anulada

ending-line =
    { $rules ->
        [classic] Tres en línea
       *[other] Tres tableros en línea
    }
ending-full =
    { $rules ->
        [classic] El tablero está lleno
       *[other] Todos los tableros terminaron, sin línea
    }
ending-boards =
    { $most ->
        [one] { $most } tablero a { $fewest }
       *[other] { $most } tableros a { $fewest }
    }
ending-dead = Ya no había ninguna línea posible
ending-agreement = De común acuerdo
ending-aborted = No cuenta para nadie
ending-forfeit =
    { $who ->
        [you] Te rendiste
       *[other] { $name } se rindió
    }
ending-time =
    { $who ->
        [you] Te quedaste sin tiempo
       *[other] { $name } se quedó sin tiempo
    }
ending-missed =
    { $who ->
        [you] No hiciste la primera jugada
       *[other] { $name } no se presentó
    }
ending-left =
    { $who ->
        [you] Dejaste la partida
       *[other] { $name } dejó la partida
    }

seat-list = Jugadores
seat-open = Lugar libre
seat-you = Tú
seat-player = Jugador { $number }
seat-bot = Bot
seat-guest = Visitante
seat-former = Cuenta eliminada
seat-provisional = { $rating }?
seat-boards =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
seat-wins =
    { $count ->
        [one] { $figure } victoria
       *[other] { $figure } victorias
    }
seat-connected = Con conexión
seat-away = Ausente
seat-clock =
    { $who ->
        [you] Tu reloj
       *[other] Reloj de { $name }
    }

toss-question = ¿Quién empieza?
toss-dealt =
    { $who ->
        [you] Juegas con { $mark }
       *[other] { $name } juega con { $mark }
    }
toss-first =
    { $who ->
        [you] Empiezas tú
       *[other] Empieza { $name }
    }
toss-skip = Toca para empezar

action-hint = Pista
action-show-move = Ver la jugada
action-review = Repasar
action-take-back = Deshacer
action-draw = Empate
action-abort = Anular
action-forfeit = Rendirse
action-forfeit-question = ¿Quieres rendirte?
action-forfeit-detail = La partida termina y cuenta como victoria de { $winner }.
action-forfeit-who = ¿Quién se rinde?
action-forfeit-who-detail = La partida termina y cuenta como victoria de la otra persona.
action-new-game = Nueva partida
action-new-game-short = Reiniciar
action-new-game-question = ¿Empezar una nueva partida?
action-new-game-detail = Esta aún no ha terminado. Se anulará y no contará para nadie.
action-home = Inicio
action-download = Descargar el registro

sheet-title = Resultado
sheet-score = { $first } – { $second }
sheet-boards = Tableros
sheet-moves =
    { $count ->
        [one] Jugada
       *[other] Jugadas
    }
sheet-star =
    { $star ->
       *[win] Ganar
        [unaided] Sin ayuda
        [second] Sin empezar tú
    }
sheet-star-earned = Estrella ganada
sheet-star-open = Estrella por ganar
sheet-review-title = ¿Cómo fue la partida?
sheet-review-detail = Repásala con el entrenador.
sheet-own-best = Tu mejor momento
sheet-best = El mejor momento
sheet-play-next = Jugar con { $opponent }
sheet-play-again = Jugar otra vez
sheet-try-again = Reintentar
sheet-standings =
    { $seconds ->
        [0] A la clasificación
       *[other] A la clasificación ({ $seconds })
    }
sheet-rematch = Revancha
sheet-next-game = Otra partida
sheet-opponents = Rivales

newcomer-title = Guía
newcomer-skip = Saltar
newcomer-your-cell = Tu casilla elige su tablero
newcomer-your-cell-detail = Una casilla { $place } lleva al tablero { $place }.
newcomer-their-cell = Su casilla elige tu tablero
newcomer-their-cell-detail = Su casilla { $place } lleva al tablero { $place }.
newcomer-goal = Tres en línea ganan un tablero
newcomer-goal-detail = Tres tableros en línea ganan la partida.
newcomer-your-free-move = Tienes una jugada libre
newcomer-your-free-move-detail = Tu rival te mandó a un tablero terminado: juega donde quieras.
newcomer-their-free-move = Le diste una jugada libre
newcomer-their-free-move-detail = Mandaste a tu rival a un tablero terminado: podía elegir tablero.

series-game = Juego
series-opponent = Rival
series-person = Una persona
series-computer = Máquina
series-locked = Fijo
series-locked-detail = No se puede cambiar después de empezar
series-names = Cambiar nombres
series-names-save = Guardar
series-score-kept = Cada pareja de jugadores tiene su marcador. El de la anterior queda guardado.
series-title = Serie
series-draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
series-clear = Borrar
series-clear-question = ¿Borrar el marcador?
series-clear-detail = Las victorias y los empates de estos dos jugadores vuelven a cero.

cut-reconnecting = Reconectando…
cut-unsent = Tu jugada no se envió.
cut-kept = Queda guardada.
cut-safe = Tu partida está a salvo.
cut-own-clock = Tu reloj corre.
cut-clocks = Los relojes siguen.
cut-claim =
    { $seconds ->
        [0] Quizá { $name } ya pueda reclamar la victoria.
       *[other] { $name } podrá reclamar la victoria en { $seconds } s.
    }
cut-lose =
    { $seconds ->
        [0] Se acabó el tiempo para la primera jugada.
       *[other] Pierdes la partida en { $seconds } s.
    }
cut-abort =
    { $seconds ->
        [0] Se acabó el tiempo para la primera jugada.
       *[other] La partida se anula en { $seconds } s.
    }
cut-database = El servidor aún no puede guardar tu jugada. Recuperarás el tiempo perdido.

prompt-their-offer =
    { $kind ->
       *[draw] { $name } ofrece empate
        [takeback] { $name } pide deshacer
        [rematch] { $name } quiere la revancha
    }
prompt-own-offer =
    { $kind ->
       *[draw] Ofreciste empate
        [takeback] Pediste deshacer
        [rematch] Ofreciste la revancha
    }
prompt-declined =
    { $kind ->
       *[draw] { $name } rechazó el empate.
        [takeback] { $name } no aceptó deshacer.
        [rematch] { $name } rechazó la revancha.
    }
prompt-accept = Aceptar
prompt-decline = Rechazar
prompt-withdraw = Retirar
prompt-away = { $name } está ausente.
prompt-claim-in = Podrás reclamar la victoria en { $seconds } s.
prompt-left = { $name } se fue
prompt-claim = Reclamar victoria
prompt-dead = Ya nadie puede formar una línea
prompt-call-draw = Dejar en empate
prompt-play-on = Seguir
