terminal-accuracy = { $player }: Genauigkeit { $percent } %
terminal-no-moves = { $player }: keine Züge
terminal-decided = Entschieden durch { $move }: { $headline }
terminal-habit = Zum Üben: { $headline }
terminal-book-left = Eröffnung: { $name }. Neuland ab { $move }
terminal-book-all = Eröffnung: { $name }. Jeder Zug steht im Buch
terminal-mistake =
    { $move }: { $judgement ->
        [blunder] Patzer
        [mistake] Fehler
       *[inaccuracy] Ungenauigkeit
    }{ $weight ->
        [turning] , ein Wendepunkt
       *[other] {""}
    }. Die Chancen für { $mark } gehen von { $before } % auf { $after } %.
