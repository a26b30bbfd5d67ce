learn-title = Spielend lernen
learn-intro = Kurze Lektionen am Brett, je ein bis zwei Minuten: vom ersten Zug bis zum Plan für den Sieg.
learn-rules = Regeln lesen
learn-openings = Eröffnungen entdecken
learn-failed = Die Lektionen ließen sich nicht laden.
learn-progress =
    { $lessons ->
        [one] { $done } von { $lessons } Lektion geschafft
       *[other] { $done } von { $lessons } Lektionen geschafft
    }
learn-all-done = Du hast alle Lektionen geschafft
learn-start = Starten
learn-continue = Weiter
learn-to-puzzles = Probier ein Rätsel
learn-lesson-new =
    { $steps ->
        [one] Lektion { $number } · { $steps } Schritt
       *[other] Lektion { $number } · { $steps } Schritte
    }
learn-lesson-begun = Lektion { $number } · { $done } von { $steps } Schritten
learn-lesson-done = Lektion { $number } · geschafft

lesson-failed = Die Lektion ließ sich nicht laden.
lesson-all = Alle Lektionen
lesson-done = Geschafft
lesson-step = Schritt { $number } von { $steps }
lesson-solution = Spiel das markierte Feld
lesson-again = Noch einmal
lesson-next-step = Weiter
lesson-complete = Lektion geschafft!
lesson-next = Nächste Lektion
lesson-finish = Fertig
