paste-title = Cole o que quiser
paste-intro = Uma partida ou posição de qualquer site ou programa, em qualquer notação. Ou solte arquivos aqui, de até 1{ "\u00A0" }MB cada.
paste-box = Uma partida ou posição
paste-example =
    1. 5-5 5-1 2. 1-4 4-7

    e5 d6 a8 a4

    C/C C/NW NW/W W/SW
paste-spelling = Notação
paste-spelling-any = Automática
paste-spelling-record = Registro: 5-3
paste-spelling-algebraic = Algébrica: f6
paste-spelling-letters = Letras: ec
paste-spelling-compass = Bússola: C/NE
paste-spelling-codingame = CodinGame: 3 5
paste-spelling-index = Índice: X38
paste-any-rules = Como diz o texto
paste-choose-file = Escolher arquivo
paste-read = Ler

paste-text-failed = Não foi possível ler isso
paste-file-failed = Não foi possível ler “{ $file }”
paste-too-large = Isso tem mais de 1 MB. Use só uma parte, ou use o comando “ninefold convert”.
paste-not-opened = O navegador não conseguiu abrir. Talvez seja uma pasta.
paste-too-many-files = São { $count } arquivos. Use no máximo { $most } de cada vez.
paste-left-out =
    { $count ->
        [1] Não foi possível ler 1 partida.
       *[other] Não foi possível ler { $count } partidas.
    }
paste-more-left-out = E mais { $count }.

paste-found-links =
    { $count ->
        [1] Achamos um link de partida
       *[other] Achamos { $count } links de partidas
    }
paste-open-link = Abrir a partida da linha { $line }
paste-more-links =
    { $count ->
        [1] Há mais 1 link. Para abrir, cole só ele.
       *[other] Há mais { $count } links. Para abrir, cole menos de cada vez.
    }
paste-found-games =
    { $count ->
        [1] Achamos 1 partida
       *[other] Achamos { $count } partidas
    }
paste-found-games-in-file =
    { $count ->
        [1] Achamos 1 partida em “{ $file }”
       *[other] Achamos { $count } partidas em “{ $file }”
    }
paste-found-positions =
    { $count ->
        [1] Achamos 1 posição
       *[other] Achamos { $count } posições
    }
paste-found-positions-in-file =
    { $count ->
        [1] Achamos 1 posição em “{ $file }”
       *[other] Achamos { $count } posições em “{ $file }”
    }
paste-game = Uma partida
paste-position = Uma posição
paste-moves =
    { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    }
paste-result =
    { $result ->
        [x] vitória do X
        [o] vitória do O
       *[draw] empate
    }
paste-more = Ver mais
