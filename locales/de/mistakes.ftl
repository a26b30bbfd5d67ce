mistakes-title = Deine eigenen Fehler
mistakes-failed = Deine Fehler ließen sich nicht laden.
mistakes-count = { $number } von { $count }
mistakes-to-today = Zurück zu „Heute“

mistakes-ask = Finde einen besseren Zug
mistakes-ask-detail = In deinem Spiel am { DATETIME($date, day: "numeric", month: "long") } hast du das markierte Feld gewählt. Was würdest du jetzt spielen?
mistakes-shown = So geht es besser
mistakes-next = Weiter
mistakes-finish = Fertig
mistakes-back-in =
    { $days ->
        [one] Kommt morgen wieder
       *[other] Kommt in { $days } Tagen wieder
    }
mistakes-learned = Das sitzt jetzt

mistakes-none = Nichts zu üben
mistakes-done = Gut geübt
mistakes-how = Wenn du im Spiel einen deutlich besseren Zug übersiehst, kommt die Stellung für einen zweiten Versuch hierher.
mistakes-next-in =
    { $days ->
        [one] Die nächste Stellung kommt morgen wieder. Sie wartet, bis du Zeit hast.
       *[other] Die nächste Stellung kommt in { $days } Tagen wieder. Sie wartet, bis du Zeit hast.
    }
mistakes-more-waiting = Das reicht für einen Tag. Es gibt noch mehr, wann immer du magst.
mistakes-more = Noch ein paar
