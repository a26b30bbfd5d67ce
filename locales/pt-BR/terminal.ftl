terminal-accuracy = { $player }: precisão de { $percent }%
terminal-no-moves = { $player }: nenhuma jogada
terminal-decided = Decidida por { $move }: { $headline }
terminal-habit = Para treinar: { $headline }
terminal-book-left = Abertura: { $name }. Fora do livro a partir de { $move }
terminal-book-all = Abertura: { $name }. Todas as jogadas estão no livro
terminal-mistake =
    { $move }: { $judgement ->
        [blunder] Erro grave
        [mistake] Erro
       *[inaccuracy] Deslize
    }{ $weight ->
        [turning] , um momento de virada
       *[other] {""}
    }. As chances do { $mark } vão de { $before }% para { $after }%.
