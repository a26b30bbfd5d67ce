### Brazilian Portuguese. The reader is "você".
###
### Glossary
###
###   Ultimate tic-tac-toe   Super Jogo da Velha; as a rule set, Super
###   board                  tabuleiro: aberto (open), terminado (finished), fechado (closed)
###   cell                   casa; one that is marked on the screen is destacada
###   mark                   marca
###   move                   jogada; whose turn it is, vez
###   free move              jogada livre
###   send                   mandar; a cell points to (aponta para) a board
###   line, row, column      linha, fileira, coluna
###   two, three in a row    dois em linha, três em linha
###   take or win a board    ganhar
###   win a game             vencer
###   game                   partida; jogo for the game as such, and where room is short
###   opponent               adversário
###   draw                   empate
###   forfeit                desistir
###   abort, call off        anular
###   take back              desfazer
###   claim the win          pedir a vitória
###   rematch                revanche
###   threat, fork, trap     ameaça, garfo, armadilha
###   safe move              jogada segura
###   blunder                erro grave; mistake, erro; inaccuracy, deslize
###   coach                  treinador
###   review                 revisão, revisar
###   lesson                 lição
###   puzzle                 enigma; desafio is a challenge to a player
###   streak                 sequência
###   rating                 pontuação; a rated game is ranqueada
###   score, points          placar, pontos
###   leaderboard            ranking; standings, classificação
###   study                  estudo
###   variation, side line   variante
###   record, spelling       registro, notação
###   engine, bot            motor, robô
###   guest                  visitante
###   host                   quem organiza, a organização
###   share                  enviar, since "compartilhar" is too long for a button
###   device                 aparelho
###   slow game              partida lenta
###   quick pairing          busca de adversário
###   wall                   telão
###
### A name takes no article, and no pronoun or adjective refers to it, so any gender fits.
### A mark takes the article ("o X", "o O"), since a bare "O" reads as one. Where a name may be a
### mark, choose by [X] and [O]. Try not to begin a sentence with it.
### Counts choose by [1], since [one] would give "0 vitória" where people say "0 vitórias".

language-name = Português (Brasil)
language-direction = ltr
language-gap = { " " }
