notation-line = Linha { $line }: { $why }
notation-line-other-rules = Linha { $line }: { $why } Se as regras eram { $rules }, escreva [Rules "{ $rules }"] acima das jogadas.
notation-ambiguous =
    A linha { $line } pode ser lida de dois jeitos: na notação { $oneKind ->
       *[ultimate] “{ notation-spelling-one }”
        [classic] “{ notation-spelling-one }” do jogo clássico
    } ({ $oneMoves }) ou na notação { $otherKind ->
       *[ultimate] “{ notation-spelling-other }”
        [classic] “{ notation-spelling-other }” do jogo clássico
    } ({ $otherMoves }). Escolha uma notação.
# The names are those of the menu in paste.ftl.
notation-spelling-one =
    { $one ->
       *[record] Registro
        [algebraic] Algébrica
        [letters] Letras
        [compass] Bússola
        [codingame] CodinGame
        [index] Índice
    }
notation-spelling-other =
    { $other ->
       *[record] Registro
        [algebraic] Algébrica
        [letters] Letras
        [compass] Bússola
        [codingame] CodinGame
        [index] Índice
    }
notation-empty = O texto não tem nenhuma partida ou posição.
notation-io = { $cause }

notation-line-too-long = Uma linha pode ter até { $megabytes } MB.
notation-unclosed-comment = Um comentário abre com { "{" } e não fecha.
notation-unclosed-tag = Uma tag abre com [ e não fecha.
notation-too-many-tags = Uma partida pode ter até { $most } tags.
notation-repeated-tag = A tag { $name } aparece duas vezes.
notation-bad-rules = Rules não pode ser { $value }: escolha standard, most-boards, open-boards ou classic.
notation-bad-first = First não pode ser { $value }: escolha x ou o.
notation-bad-result = Result não pode ser { $value }: escolha 1-0, 0-1, ½-½ ou *.

notation-unclosed-side-line = Uma variante abre com ( e não fecha.
notation-side-line-without-move = Uma variante deve vir depois da jogada que ela substitui.
notation-side-lines-too-deep = Pode haver até { $most } níveis de variantes, uma dentro da outra.
notation-notes-too-long = Uma partida pode ter até { $megabytes } MB de comentários e variantes.
notation-in-side-line = { $why } Isso está em uma variante.
notation-stored-game = Este link só tem o id de uma partida, sem as jogadas. Abra-o, escolha “Baixar o registro” e use esse arquivo.
notation-stored-study = Este link leva a um estudo. Abra-o em um navegador e, em “Estudo”, escolha “Baixar como registro”.

notation-wrong-digit-count = Não é uma posição: deveria ter { $expected } dígitos, e não { $found }.
notation-wrong-result-digit = Posição impossível: o último dígito não é o resultado que está no tabuleiro.
notation-wrong-big-board = Posição impossível: o tabuleiro grande não bate com as marcas.
notation-bad-drawing = Um tabuleiro desenhado precisa de três fileiras de três casas, ou nove fileiras de nove. Ponha um ponto em cada casa vazia.

notation-no-move = Não há jogada aqui.
notation-text-after-game = A partida acabou, e isto não é o começo de outra.
notation-rest-of-bad-game = Isto pode ser o resto da partida acima, por isso ficou de fora.
notation-missing-moves = A numeração começa em { $number }, então faltam jogadas.
notation-wrong-mark =
    { $turn ->
       *[x] A jogada { $ply } tem que ser do X.
        [o] A jogada { $ply } tem que ser do O.
    }
notation-not-a-move = A jogada { $ply }, { $word }, não tem a forma de uma jogada, como { $example }.
notation-illegal-move = A jogada { $ply } ({ $word }) não é permitida. { $why }

notation-result-contradicts-tag = Este resultado não é o que está na tag Result.
notation-result-contradicts-board =
    O resultado indica { $stated ->
        [x] vitória do X
        [o] vitória do O
       *[draw] empate
    }, mas o tabuleiro mostra { $actual ->
        [x] vitória do X
        [o] vitória do O
       *[draw] empate
    }.
