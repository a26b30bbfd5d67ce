analysis-title = Análise
analysis-empty-board = Começar do tabuleiro vazio
analysis-failed = Não foi possível analisar a posição.
analysis-chances = Chances de vitória: X { $x }%, O { $o }%

analysis-best-moves = Melhores
analysis-openings = Aberturas
analysis-engine = Mostrar os valores do motor
analysis-no-moves = não resta nenhuma
analysis-all-proven = provadas
analysis-depth = profund. { $depth }
analysis-depth-so-far = profund. { $depth }…
analysis-proven =
    { $proof ->
        [win] Vence
        [loss] Perde
       *[draw] Empata
    }
analysis-proven-in =
    { $proof ->
        [win] Vence em { $moves }
        [loss] Perde em { $moves }
       *[draw] Empata em { $moves }
    }
analysis-proven-in-short =
    { $proof ->
        [win] V{ $moves }
        [loss] P{ $moves }
       *[draw] E{ $moves }
    }
analysis-legend = Cada casa mostra as chances de vitória de quem joga.
analysis-legend-proven = V3 vence em 3 jogadas, e P3 perde em 3.

analysis-variations = Variantes
analysis-main-line = Principal
analysis-all-lines = Todas as variantes
analysis-promote-variation = Promover esta variante
analysis-delete-variation = Excluir esta variante
analysis-delete-question = Excluir { $move }?
analysis-delete-detail =
    { $others ->
        [0] As anotações dessa jogada também somem.
        [1] A jogada seguinte também some, assim como as anotações das duas.
       *[other] As { $others } jogadas seguintes também somem, assim como as anotações de todas.
    }
analysis-delete = Excluir

analysis-annotate = Comentar ou desenhar
analysis-stop-annotating = Parar de comentar
analysis-comment = Comentário
analysis-comment-on = Comentário sobre { $move }
analysis-comment-on-start = Comentário sobre o início
analysis-draw = Setas
analysis-draw-start = Arraste, ou toque onde a seta começa
analysis-draw-end = Toque no fim, ou de novo para um círculo
analysis-erase-arrows = Apagar tudo
analysis-too-many-arrows = Uma posição pode ter no máximo { $most } setas.
analysis-delete-move = Excluir jogada
analysis-done = Pronto
analysis-arrow = Uma seta de { $from } para { $to }.
analysis-ring = Um círculo em volta de { $cell }.

analysis-set-up = Montar
analysis-paste = Colar
analysis-share = Enviar
analysis-shared-question = O que você jogaria?
analysis-position = Posição em texto
analysis-play-from-here = Jogar daqui
analysis-play = Jogar

editor-title = Montar uma posição
editor-how = Cada toque muda a casa: X, O, vazia.
editor-ready = A posição está pronta para analisar.
editor-failed = Não foi possível conferir a posição.
editor-turn = Quem joga
editor-forced = Onde joga
editor-board = Tabuleiro { $place }
editor-any-board = Qualquer tabuleiro aberto
editor-clear = Limpar tudo
