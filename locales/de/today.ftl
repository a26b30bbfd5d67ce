today-title = Heute
today-new-game = Neues Spiel
today-streak =
    { $days ->
        [0] Jeder Tag kann eine Serie starten
        [one] Bisher 1 Tag
       *[other] { $days } Tage in Folge
    }

today-verb-resume = Weiter
today-verb-review = Rückblick
today-verb-open = Öffnen
today-verb-read = Lesen
today-verb-play = Spielen
today-verb-solve = Lösen
today-verb-retry = Üben

today-games = Deine Spiele
today-resume = Zurück zu deinem Spiel
today-also = Läuft auch noch
today-last-game = Dein letztes Spiel
today-ended = Als du weg warst
today-your-move = Du bist dran
today-their-move = { $name } ist dran
today-waiting = Wartet auf Gegner
today-against = Gegen { $name }
today-between = { $first } und { $second }
today-challenge = Herausforderung von
today-tournament = Dein Turnier
today-tournament-status =
    { $status ->
        [waiting] Beginnt bald
       *[playing] Läuft gerade
    }
today-cut = Keine Verbindung
today-cut-title = Online-Spiele warten
today-cut-detail = Du siehst sie, sobald du online bist
today-no-game = Vor deinem ersten Spiel
today-rules = So wird gespielt
today-rules-detail = Die Regeln in einer Minute

today-opponent-unknown = Nächster Gegner
today-opponent = Nächster Gegner, Stufe { $level }
today-all-stars = Du hast alle Sterne
today-play-opponent = Gegen { $name } spielen

today-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
today-puzzle = Rätsel des Tages
today-solved = Gelöst

today-mistakes-label = Aus deinen Spielen
today-mistakes = { $count } Fehler zum Üben
today-mistakes-detail =
    { $habit ->
        [sending] Vor allem: wohin du schickst
        [free_moves] Vor allem: freie Wahl
        [defence] Vor allem: Abwehr
        [chances] Vor allem: Chancen nutzen
        [lines] Vor allem: große Reihen
        [safe_moves] Vor allem: sichere Züge
        [traps] Vor allem: Fallen stellen
        [sacrifices] Vor allem: zu vorsichtige Züge
       *[other] Finde den besseren Zug
    }
today-mistakes-done = Fertig für heute
today-mistakes-done-detail = Es gibt noch mehr, wenn du magst
