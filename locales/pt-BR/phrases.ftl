### "Você" takes the same verb as a name. Only possessives differ, so each has a phrase with its noun.
### A mark takes the article, and is kept on one line with it. A name takes none.

Mover =
    { $you ->
        [mover] Você
       *[other]
            { $mover ->
                [X] O{ "\u00A0" }X
                [O] O{ "\u00A0" }O
               *[other] { $mover }
            }
    }
mover =
    { $you ->
        [mover] você
       *[other]
            { $mover ->
                [X] o{ "\u00A0" }X
                [O] o{ "\u00A0" }O
               *[other] { $mover }
            }
    }
Opponent =
    { $you ->
        [opponent] Você
       *[other]
            { $opponent ->
                [X] O{ "\u00A0" }X
                [O] O{ "\u00A0" }O
               *[other] { $opponent }
            }
    }
opponent =
    { $you ->
        [opponent] você
       *[other]
            { $opponent ->
                [X] o{ "\u00A0" }X
                [O] o{ "\u00A0" }O
               *[other] { $opponent }
            }
    }
of-mover =
    { $mover ->
        [X] do{ "\u00A0" }X
        [O] do{ "\u00A0" }O
       *[other] de { $mover }
    }
of-opponent =
    { $opponent ->
        [X] do{ "\u00A0" }X
        [O] do{ "\u00A0" }O
       *[other] de { $opponent }
    }
movers-pair =
    { $you ->
        [mover] os seus dois em linha
       *[other] os dois em linha { of-mover }
    }
opponents-pair =
    { $you ->
        [opponent] os seus dois em linha
       *[other] os dois em linha { of-opponent }
    }
movers-chances =
    { $you ->
        [mover] as suas chances
       *[other] as chances { of-mover }
    }
movers-win =
    { $you ->
        [mover] a sua vitória
       *[other] a vitória { of-mover }
    }
opponents-life =
    { $you ->
        [opponent] a sua vida
       *[other] a vida { of-opponent }
    }
opponents-game =
    { $you ->
        [opponent] o seu jogo
       *[other] o jogo { of-opponent }
    }

# It has no article: the sentence gives "o", "no" or "pelo".
named-board =
    tabuleiro { $board ->
        [1] de cima à esquerda
        [2] de cima no meio
        [3] de cima à direita
        [4] do meio à esquerda
        [5] do centro
        [6] do meio à direita
        [7] de baixo à esquerda
        [8] de baixo no meio
       *[9] de baixo à direita
    }
This-move =
    { $which ->
        [that] Essa jogada
       *[this] Esta jogada
    }
sent-opponent-there =
    { $sending ->
        [kept] manteve { opponent } lá
       *[sent] mandou { opponent } para lá
    }
Within-turns =
    { $ahead ->
        [2] Em até duas jogadas
        [3] Em até três jogadas
        [4] Em até quatro jogadas
        [5] Em até cinco jogadas
       *[6] Em até seis jogadas
    }
the-line =
    { $line ->
        [123] a fileira de cima
        [456] a fileira do meio
        [789] a fileira de baixo
        [147] a coluna da esquerda
        [258] a coluna do meio
        [369] a coluna da direita
       *[other] uma diagonal
    }
Mover-sends =
    { $subject ->
        [that] Isso manda
       *[mover] { Mover } manda
    }
