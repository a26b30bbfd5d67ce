preview-site = Ninefold
preview-picture = Um tabuleiro de { $rules }.
preview-rules =
    { $rules ->
       *[standard] Super Jogo da Velha
        [most-boards] Super Jogo da Velha (mais tabuleiros)
        [open-boards] Super Jogo da Velha (tabuleiros abertos)
        [classic] jogo da velha clássico
    }

preview-invitation = { $name } convidou você para uma partida
preview-invitation-detail = Jogue { $rules } no navegador. Não precisa de conta.
preview-game = { $x } contra { $o }
preview-game-won = { $winner } venceu { $loser }
preview-game-drawn = { $x } empatou com { $o }
preview-game-detail =
    { $moves ->
        [0] Uma partida de { $rules }.
        [1] Uma partida de { $rules }, depois de 1 jogada.
       *[other] Uma partida de { $rules }, depois de { $moves } jogadas.
    }

preview-position = O que você jogaria?
preview-position-detail = É a vez do { $mark } nesta partida de { $rules }.
preview-puzzle = Você consegue resolver este enigma?
preview-puzzle-detail = Ache a jogada certa para o { $mark } nesta partida de { $rules }.
