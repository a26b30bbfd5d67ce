inbox-label = Mitteilung
inbox-dismiss = Schließen

inbox-title =
    { $kind ->
        [friend] { $name } spielt mit
        [paired] Gegner gefunden
       *[turn] Du bist dran
        [draw] Unentschieden?
        [takeback] Zug zurück?
        [rematch] Revanche?
        [won] Du hast gewonnen
        [lost] Du hast verloren
        [drawn] Unentschieden
        [aborted] Spiel abgebrochen
        [declined] Nicht angenommen
    }
inbox-against = Gegen { $name }
inbox-by = Von { $name }
inbox-begun = Das Spiel läuft
inbox-due =
    { $seconds ->
        [0] Zieh oder verlier
       *[other] Noch { $seconds } s: Zieh!
    }
inbox-claim = Niederlage droht

inbox-challenge = Herausforderung
inbox-from = Von { $name }

inbox-to-club = Zurück zum Club
inbox-to-club-detail = Nächste Aufgabe

inbox-seeking = Suche läuft
inbox-seeking-detail = Noch niemand da
inbox-cancel-seek = Suche abbrechen

inbox-cut-game = Dein Spiel läuft
inbox-cut-seek = Suche unterbrochen
inbox-seek-lost = Suche beendet
inbox-seek-lost-detail = Du warst offline

inbox-signed-out = Abgemeldet
inbox-sign-in = Wieder anmelden
inbox-suspended = Gesperrt
inbox-suspended-detail = Für Online-Spiele
