history-empty = Hier erscheinen deine Spiele, zum Fortsetzen oder Nachspielen.
history-failed = Die Spiele ließen sich nicht laden.
history-older-failed = Ältere Spiele ließen sich nicht laden.
history-older = Ältere Spiele zeigen
history-resume = Fortsetzen
history-replay = Ansehen
history-playing =
    { $moves ->
        [0] Läuft
        [one] Läuft, 1 Zug
       *[other] Läuft, { $moves } Züge
    }
history-waiting = Wartet auf Gegner
history-date = { DATETIME($date, dateStyle: "medium") }
history-terms-and-date = { $terms } · { $date }
