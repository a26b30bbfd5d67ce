terminal-accuracy = { $player } : précision { $percent } %
terminal-no-moves = { $player } : aucun coup
terminal-decided = Coup décisif, { $move } : { $headline }
terminal-habit = À travailler : { $headline }
terminal-book-left = Ouverture : { $name }. Hors répertoire à partir de { $move }
terminal-book-all = Ouverture : { $name }. Tous les coups sont dans le répertoire
terminal-mistake =
    { $move } : { $judgement ->
        [blunder] gaffe
        [mistake] erreur
       *[inaccuracy] imprécision
    }{ $weight ->
        [turning] , un tournant
       *[other] {""}
    }. { $mark } voit ses chances passer de { $before } % à { $after } %.
