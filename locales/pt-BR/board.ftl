# Each follows "tabuleiro", "casa" or a bare article ("o do centro") unchanged. phrases.ftl and refusals.ftl repeat them.
board-place =
    { $number ->
        [1] de cima à esquerda
        [2] de cima no meio
        [3] de cima à direita
        [4] do meio à esquerda
       *[5] do centro
        [6] do meio à direita
        [7] de baixo à esquerda
        [8] de baixo no meio
        [9] de baixo à direita
    }

board-picture = Tabuleiro
board-keys = Tabuleiro. As setas passam de casa em casa, e Enter joga.
board-small =
    { $owner ->
        [x] tabuleiro { $place }, ganho pelo X
        [o] tabuleiro { $place }, ganho pelo O
        [draw] tabuleiro { $place }, empatado
       *[none] tabuleiro { $place }
    }
board-small-in-play = { board-small }, em jogo
board-cell =
    { $mark ->
        [x] { $move }, casa { $place }, X
        [o] { $move }, casa { $place }, O
       *[none] { $move }, casa { $place }, vazia
    }
board-cell-labelled = { board-cell }, { $label }

board-taken = Essa casa está ocupada
board-closed = O tabuleiro { $place } já terminou
board-elsewhere = Jogue no tabuleiro { $place }
board-game-over = Esta partida acabou

moves-title = Jogadas
moves-none = Sem jogadas
moves-first = Posição inicial
moves-previous = Jogada anterior
moves-next = Próxima jogada
moves-last = Última posição
