guide-title = Cómo se juega
# The game has another name in many countries, so this sentence gives the commonest.
guide-intro = En Ultimate hay nueve partidas de tres en raya (gato, tatetí, triqui) dentro de otra más grande, y una sorpresa que lo cambia todo.

guide-title-send = Tu jugada elige su tablero
guide-text-send = La casilla que eliges indica en qué tablero tiene que jugar tu rival. Aquí la O elige una casilla de arriba a la izquierda, así que la X tiene que responder en el tablero de arriba a la izquierda.
guide-title-win = Tres en línea ganan un tablero
guide-text-win = Forma una línea en un tablero pequeño y será tuyo. Si un tablero se llena sin ninguna línea, queda empatado y no cuenta para nadie.
guide-title-free = Un tablero terminado da una jugada libre
guide-text-free = Si te mandan a un tablero ganado o lleno, puedes jugar en cualquier tablero abierto. Es un gran regalo, así que piénsalo bien antes de darlo.
guide-title-line = Tres tableros en línea ganan la partida
guide-text-line = En fila, en columna o en diagonal. Si todos los tableros terminan y no hay ninguna línea, la partida acaba en empate.

guide-variants = Otras formas de jugar
guide-variant-most-boards = Igual que arriba, pero si todos los tableros terminan sin que haya una línea, gana quien tenga más. Con la misma cantidad, hay empate.
guide-variant-open-boards = El juego original de lápiz y papel. Un tablero ganado sigue en juego hasta que se llena, y es de quien lo ganó primero.
guide-variant-classic = El juego que todo el mundo conoce: un tablero, tres en línea. En el nivel 10, la máquina nunca pierde.

guide-keyboard = Con el teclado
guide-keys = Llega al tablero con Tab, muévete con las flechas y juega con Enter. Fuera del tablero, las flechas izquierda y derecha recorren las jugadas.
