start-headline = Nueve tableros. Un juego.
start-pitch = Un tres en raya donde cada jugada elige en qué tablero tiene que jugar tu rival.
start-how-to-play = Las reglas en un minuto
start-sample = Una partida de tres en raya Ultimate
start-opponents = Conoce a tus rivales
start-together = Clubes y torneos
start-watch = Mira otras partidas

setup-opponent = Rival
setup-mode-computer = Máquina
setup-mode-local = Misma pantalla
setup-mode-friend = Invitar
setup-mode-pairing = Cualquiera
setup-needs-server = Esperando conexión…
setup-go-computer = Jugar
setup-go-local = Jugar
setup-go-friend = Crear enlace
setup-go-pairing = Buscar rival

setup-rules = Juego
setup-level = Nivel
setup-level-perfect = Nunca pierde
setup-level-fallible = Se le puede ganar

setup-your-name = Tu nombre
setup-their-name = Su nombre
setup-guest = Visitante

setup-clock = Reloj
setup-no-clock = No
setup-slow-clock = Días
setup-days = Días por jugada
setup-custom-clock = Otro
setup-minutes = Minutos por persona
setup-increment = Seg. extra por jugada

setup-more = Fichas y primera jugada
setup-more-with-name = Nombre, ficha y primera jugada
setup-your-mark = Tu ficha
setup-random-mark = Al azar
setup-first = Empieza
setup-random-first = Sorteo
