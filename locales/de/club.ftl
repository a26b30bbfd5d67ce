club-failed = Der Club ließ sich nicht laden.
club-closed = Nur für Mitglieder
club-closed-detail = Dieses Gerät hat keinen Platz im Club, oder es gibt den Club nicht mehr. Mit deinem persönlichen Code bekommst du deinen Platz zurück.
club-enter-code = Code eingeben
club-summary =
    Du bist { $name } · { $members ->
        [one] 1 Mitglied
       *[other] { $members } Mitglieder
    }
club-sections = Bereiche im Club
club-tab =
    { $tab ->
       *[events] Turniere
        [practice] Üben
        [members] Mitglieder
    }

club-no-tournaments = Bisher keine.
club-season = Die Saison
club-season-empty = Die Tabelle füllt sich, wenn Turniere enden.
club-season-detail = Seit dem { DATETIME($date, day: "numeric", month: "long", year: "numeric") }. Ein Sieg zählt 1 Punkt, ein Unentschieden ½.
club-games = Spiele
club-attendance =
    { $tournaments ->
        [one] 1 Turnier
       *[other] { $tournaments } Turniere
    }{ $won ->
        [0] {""}
       *[other] , { $won } gewonnen
    }
club-new-season = Neue Saison
club-season-question = Neue Saison beginnen?
club-season-warning = Die Tabelle beginnt wieder bei null. Frühere Turniere behalten ihre Ergebnisse.

club-tasks = Lektionen und Rätsel
club-tasks-detail = Die Mitglieder finden sie hier, und du siehst, wer was gemacht hat.
club-own-tasks =
    { $tasks ->
        [0] Gerade gibt es keine Aufgaben.
       *[other] Du hast { $done } von { $tasks } gemacht.
    }
club-puzzle = Rätsel { $number }
club-done =
    { $kind ->
        [puzzle] Versucht
       *[lesson] Erledigt
    }
club-not-done =
    { $kind ->
        [puzzle] Nicht versucht
       *[lesson] Nicht erledigt
    }
club-done-by =
    { $kind ->
        [puzzle] Versucht: { $done } von { $members }
       *[lesson] Erledigt: { $done } von { $members }
    }
club-slip = Zurück in den Club „{ $club }“? Gib diesen Code auf { $address } ein
club-remove-task = „{ $name }“ von der Liste nehmen
club-set-work = Aufgaben stellen
club-set-puzzles = { $count } Rätsel
club-set-lesson = Eine Lektion
club-lessons-failed = Die Lektionen ließen sich nicht laden.
club-set = Als Aufgabe
club-set-named = Als Aufgabe: { $name }
club-is-set = Schon Aufgabe
club-mistakes = Häufigste Fehler
club-mistakes-failed = Der Coach konnte die Spiele nicht lesen.
club-mistakes-reading = Der Coach hat { $reviewed } von { $games } Spielen gelesen …
club-mistakes-detail =
    { $games ->
        [0] Der Coach liest die Spiele im Club, sobald es welche gibt.
        [one] Das hat der Coach im einzigen Spiel des Clubs gefunden.
       *[other] Das hat der Coach in den letzten { $games } Spielen des Clubs gefunden.
    }
club-times = { $count }×
club-worksheet = Auf Papier
club-worksheet-detail = Sechs Rätsel auf einer Seite, die Lösungen auf einer zweiten.
club-make-worksheet = Arbeitsblatt erstellen

club-invite = Mitglieder einladen
club-new-code = Neuer Code
club-new-code-question = Dem Club einen neuen Code geben?
club-new-code-detail = Der alte Code und sein Link gelten dann nicht mehr. Die Mitglieder bleiben im Club.
club-own-code = Dein persönlicher Code
club-own-code-detail = Damit holst du deinen Platz auf ein anderes Gerät. Schreib ihn auf und verrate ihn niemandem.
club-host-code-detail = Nur damit kommst du in diesen Club zurück, falls der Browser dich vergisst. Schreib ihn auf: Wer ihn hat, kann die Leitung übernehmen.
club-show-code = Code zeigen
club-hide-code = Code verbergen
club-not-you = Das bist nicht du?
club-member-code = Mit diesem persönlichen Code holt das Mitglied seinen Platz auf ein anderes Gerät.
club-print-codes = Alle Codes drucken
club-remove-detail = Das Mitglied verliert Platz und Punkte, und sein Name verschwindet aus der Tabelle.
club-exit =
    { $act ->
        [delete] Club löschen
       *[leave] Club verlassen
    }
club-exit-question =
    { $act ->
        [delete] „{ $name }“ löschen?
       *[leave] „{ $name }“ verlassen?
    }
club-exit-detail =
    { $act ->
        [delete] Seine Mitglieder, Turniere und Spiele werden für immer gelöscht.
       *[leave] Du verlierst deinen Platz und deine Punkte, und dein Name verschwindet aus der Tabelle.
    }
