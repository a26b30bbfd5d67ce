### Neutral Spanish, for Latin America and Spain. The reader is "tú", and the past is the simple one ("ganaste").
###
### Glossary
###
### Ultimate tic-tac-toe  tres en raya Ultimate      tic-tac-toe      tres en raya
### board                 tablero                    cell             casilla
### mark                  ficha                      marked (cell)    señalada
### move                  jugada                     free move        jugada libre
### send                  mandar                     point to         apuntar a
### line                  línea                      two in a row     dos en línea
### take (a board)        ganar, llevarse            finished, open   terminado, abierto
### threat                amenaza                    fork             ataque doble
### safe                  segura                     trap, bait       trampa, cebo
### game                  partida                    opponent         rival
### draw                  empate                     forfeit          rendirse
### take back             deshacer                   abort, call off  anular
### rematch               revancha                   challenge        desafío
### hint                  pista                      review           repaso, repasar
### coach                 el entrenador              computer         la máquina
### puzzle                acertijo                   streak           racha
### rating                puntuación                 rated game       partida puntuable
### score (of a series)   marcador                   standings        clasificación
### chances (of winning)  probabilidades             engine           motor
### study                 estudio                    side line        variante
### record (of a game)    registro                   spelling         notación
### seat, place           lugar                      rank             puesto
### host                  responsable, quien organiza
### guest                 visitante                  report           denuncia
### slow game             partida lenta              wall             panel
### quick pairing         emparejamiento rápido      practice         tareas (in a club)
### online                online, since "en línea" means "in a row"
### blunder, mistake, inaccuracy: error grave, error, imprecisión
###
### A player takes no adjective, participle, "lo" or "la" that shows a gender: repeat the name, or use "le" or
### "tu rival". Where a player is only X or O, sentences say "la X" and "la O", since a bare "O" reads as "or".
### Avoid regional words: coger, ordenador, computadora, móvil, celular. Quotes are «», and a no-break space
### stands before %.

language-name = Español
language-direction = ltr
language-gap = { " " }
