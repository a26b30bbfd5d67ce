worksheet-title = Finde den Weg zum Sieg
worksheet-instructions = Zeichne den ersten Zug ein. Das Feld, das du nimmst, bestimmt das Brett, in dem die andere Seite spielen muss.
worksheet-failed = Die Rätsel ließen sich nicht laden.
worksheet-grades = Wie schwer?
worksheet-grade =
    { $grade ->
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
    }
worksheet-others = Andere Rätsel
worksheet-name = Name:
worksheet-puzzle = { $number }. { $goal }
worksheet-plays-in = { $mark } spielt im Brett { $place }.
worksheet-plays-anywhere = { $mark } darf in jedem offenen Brett spielen.
worksheet-answers = Lösungen
worksheet-answer =
    Im Brett { $board } das Feld { $cell }. { $moves ->
        [one] { $others ->
            [0] Das gewinnt sofort.
            [one] Das gewinnt sofort, genau wie das andere Feld mit einer 1.
           *[other] Das gewinnt sofort, genau wie die anderen Felder mit einer 1.
        }
       *[other] Die Zahlen zeigen, wie es weitergeht.
    }
