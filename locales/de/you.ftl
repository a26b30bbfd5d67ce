you-failed = Deine Fortschritte ließen sich nicht laden.
you-with-account = Deine Fortschritte sind in deinem Konto gespeichert.
you-without-account = Deine Fortschritte sind in diesem Browser gespeichert.
you-sign-in = In einem Konto sichern

you-opponents = Gegner
you-opponents-summary = { $beaten } von 10 besiegt · { $stars } von { $most } Sternen
you-to-opponents = Auswählen

you-habits = Fehler
you-habits-summary = Was der Coach in deinen Spielen findet
you-exercises =
    { $learned ->
        [0] { $open } zum Üben
       *[other] { $open } zum Üben · { $learned } sicher gelernt
    }
you-to-mistakes = Üben
you-habits-too-few = Nach { $needed } Spielen mit Rückblick siehst du hier, welche Arten von Fehlern seltener werden.
you-habits-so-far = { $count } von { $needed }
you-habits-none = Der Coach hat in deinen letzten Spielen keinen Fehler einer bestimmten Art gefunden.
you-habits-key = Deine letzten { $half } Spiele mit Rückblick, verglichen mit den { $half } davor.
you-habit-rarer = Wird seltener
you-habit-earlier = { $count } vorher
you-habit-lately = { $count } zuletzt
you-habit =
    { $habit ->
        [sending] Ins falsche Brett schicken
        [free_moves] Freie Wahl verschenken
        [defence] Drohungen übersehen
        [chances] Chancen verpassen
        [lines] Große Reihen vergessen
        [safe_moves] Keine sicheren Züge mehr haben
        [traps] Mögliche Fallen nicht stellen
        [sacrifices] Zu vorsichtig spielen
       *[other] Andere Fehler
    }

you-puzzles = Rätsel
you-puzzles-summary = Deine Wertung nach jedem Rätsel
you-to-puzzles = Rätsel lösen
you-daily-streak = { $days } Tage in Folge
you-best-run = Beste Serie: { $run } in Folge
you-no-puzzles = Nach deinen ersten Rätseln siehst du hier deine Wertung als Kurve.
you-puzzles-earlier = Deine Wertung ist { $rating }.
you-online = Online
you-online-summary = Deine Wertung nach jedem gewerteten Spiel
you-to-profile = Dein Profil
you-online-away = Deine Online-Wertung steht hier, sobald der Server erreichbar ist.

you-games = Spiele
you-games-summary = Was du zuletzt gespielt hast
you-to-games = Alle Spiele
you-record = Zuletzt: { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
