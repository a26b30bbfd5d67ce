terms-rules-name =
    { $rules ->
       *[standard] Super
        [most-boards] Mais tabuleiros
        [open-boards] Tabuleiros abertos
        [classic] Clássico
    }
terms-rules-summary =
    { $rules ->
       *[standard] Ganhe três tabuleiros pequenos em linha.
        [most-boards] Sem linha, vence quem tem mais tabuleiros.
        [open-boards] Tabuleiro ganho segue em jogo até encher.
        [classic] Um tabuleiro, três em linha.
    }
terms-rated = ranqueada
terms-days =
    { $days ->
        [1] 1 dia por jogada
       *[other] { $days } dias por jogada
    }

terms-level-name =
    { $level ->
        [1] Patinho
        [2] Coelho
        [3] Esquilo
        [4] Lontra
        [5] Raposa
        [6] Coruja
        [7] Lobo
        [8] Tigre
        [9] Dragão
       *[10] Esfinge
    }
terms-level-number = Nível { $level }
terms-level-title = { terms-level-name }, nível { $level }
terms-level-habit =
    { $level ->
        [1] Joga quase ao acaso
        [2] Sai pulando sem olhar
        [3] Pega tabuleiros que não devia
        [4] Pode cair em armadilha de 2 jogadas
        [5] Percebe armadilhas de 2 jogadas
        [6] Vê a vitória 3 jogadas antes
        [7] Fareja armadilhas de 3 jogadas
        [8] Raramente deixa a vitória escapar
        [9] Quase nunca morde a isca
       *[10] Joga os finais com perfeição
    }
