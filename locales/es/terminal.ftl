terminal-accuracy = { $player }: precisión del { $percent } %
terminal-no-moves = { $player }: sin jugadas
terminal-decided = Se decidió con { $move }: { $headline }
terminal-habit = Para mejorar: { $headline }
terminal-book-left = Apertura: { $name }. Camino nuevo desde { $move }
terminal-book-all = Apertura: { $name }. Todas las jugadas están en el libro
terminal-mistake =
    { $move }: { $judgement ->
        [blunder] Error grave
        [mistake] Error
       *[inaccuracy] Imprecisión
    }{ $weight ->
        [turning] , un giro en la partida
       *[other] {""}
    }. Las probabilidades de la { $mark } pasan del { $before } % al { $after } %.
