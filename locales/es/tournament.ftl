tournament-failed = No se pudo cargar el torneo.
tournament-cut = Reconectando. Tu lugar y tus puntos están a salvo.
tournament-to-club = El club
tournament-next = Lo próximo en el club
tournament-format =
    { $system ->
        [arena] Arena, { $minutes } min
       *[swiss]
            Suizo, { $rounds ->
                [one] 1 ronda
               *[other] { $rounds } rondas
            }
    }
tournament-round = Ronda { $round } de { $rounds }
tournament-paused = En pausa
tournament-in-play =
    { $games ->
        [0] Sin partidas en curso
        [one] 1 partida en curso
       *[other] { $games } partidas en curso
    }
tournament-invite = Invitar a jugar
tournament-how = Cómo funciona
tournament-how-detail =
    { $system ->
        [arena] Una victoria vale 2 y un empate, 1. Tras dos victorias seguidas, valen el doble. Un empate acordado antes de la jugada 20 no da puntos. Si una partida sigue cuando se acaba el tiempo, se puede terminar, pero no cuenta.
       *[swiss] Una victoria vale 1; un empate, ½, y una ronda sin rival, 1. Juegas con quienes llevan los mismos puntos que tú, y nunca repites rival. Con los mismos puntos, queda delante quien ganó a rivales con más puntos.
    } Haz tu primera jugada en 30 segundos como máximo, o perderás esa partida.

tournament-standings =
    { $status ->
        [waiting] Participantes
       *[playing] Clasificación
        [over] Resultados
    }
tournament-players =
    { $players ->
        [0] Aún no hay nadie
        [one] 1 participante
       *[other] { $players } participantes
    }
tournament-tiebreak = desempate { $tiebreak }
tournament-date = { DATETIME($date, dateStyle: "long") }
tournament-and-others = y otros
tournament-points =
    { $score ->
        [one] 1 punto
       *[other] { $points } puntos
    }
tournament-record =
    { $wins ->
        [one] 1 ganada
       *[other] { $wins } ganadas
    }, { $draws ->
        [one] 1 empate
       *[other] { $draws } empates
    }, { $losses ->
        [one] 1 perdida
       *[other] { $losses } perdidas
    }
tournament-state =
    { $state ->
       *[playing] jugando
        [bye] sin rival
        [absent] ausente
        [left] descansando
    }
tournament-streak = En racha: puntos dobles

tournament-own-rank = Puesto { $rank } de { $players }
tournament-game-may-not-count = Esta partida solo cuenta si termina antes que la arena.
tournament-game-too-late = El torneo terminó. Puedes acabar esta partida, pero no cuenta.

step-join-title = Ven a jugar
step-play-too = Jugar también
step-join = Unirme
step-you-are = Ya estás dentro, como { $name }
step-before-start = El torneo empezará pronto. Quédate aquí y tu partida se abrirá sola.
step-paused = Quien organiza puso el torneo en pausa.
step-looking = Buscando tu siguiente rival…
step-bye = En esta ronda no tienes rival, y por eso recibes un punto.
step-other-games =
    { $games ->
        [one] Queda una partida en curso en esta ronda.
       *[other] Quedan { $games } partidas en curso en esta ronda.
    }
step-next-round = La próxima ronda empieza en { $seconds } s.
step-leave = Salir
step-take-break = Descansar
step-away =
    { $state ->
        [absent] Faltaste a una partida
       *[left] Estás descansando
    }
step-away-detail = Conservas tus puntos, y no tendrás partidas hasta que vuelvas.
step-return = Ya volví
step-you-play = Juegas contra { $name }
step-you-begin = Empiezas tú.
step-they-begin = Empieza tu rival.
step-play = Jugar
step-back-to-game = Volver a tu partida
step-finished =
    { $rank ->
        [1] ¡Ganaste el torneo!
       *[other] Quedaste en el puesto { $rank } de { $players }
    }
step-record = Ganaste { $wins }, empataste { $draws } y perdiste { $losses }.
step-over = Este torneo ya terminó
step-too-late = Ya es tarde para unirte, pero puedes mirar
step-removed = Quien organiza te sacó del torneo

host-name = Nombre
host-usual-name =
    { $system ->
        [arena] Arena
       *[swiss] Suizo
    } del { DATETIME($date, weekday: "long") }
host-system = Tipo
host-system-name =
    { $system ->
        [arena] Arena
       *[swiss] Suizo
    }
host-system-detail =
    { $system ->
        [arena] Tantas partidas como dé tiempo a jugar. Ideal para una clase.
       *[swiss] Por rondas, en las que todos juegan a la vez. Ideal para un campeonato.
    }
host-minutes = Minutos
host-rounds = Rondas
host-clock = Minutos por persona + segundos por jugada
host-bots = Admitir bots
host-bots-detail = Los programas pueden unirse con su token.
host-create = Crear
host-controls = Tú organizas
host-joined =
    { $players ->
        [0] Empieza cuando estén todos. Quien llegue tarde aún podrá entrar.
        [one] Ya hay 1 participante. Quien llegue tarde aún podrá entrar.
       *[other] Ya hay { $players } participantes. Quien llegue tarde aún podrá entrar.
    }
host-start = Empezar
host-pause = Pausar
host-go-on = Seguir
host-next-round = Próxima ronda ya
host-extend =
    { $system ->
        [arena] Añadir { $minutes } min
       *[swiss] Añadir ronda
    }
host-end = Terminar ya
host-end-question = ¿Terminar el torneo ahora?
host-end-detail = La clasificación será la definitiva. Las partidas en curso se pueden terminar, pero no cuentan.
host-remove-detail = Pierde la partida que tenga en curso, sale de la clasificación y no puede volver. Sus rivales conservan sus puntos.
host-wall = Mostrar el panel
host-results = Los resultados
host-spreadsheet = Hoja de cálculo

wall-subtitle =
    { $status ->
        [waiting] { $players } en lista
       *[playing] { $players } jugando
        [over] Resultados finales
    }
wall-full-screen = Pantalla completa
wall-close = Salir del panel
wall-next-round = Próxima ronda en { $time }
wall-pairing = Esperando participantes
