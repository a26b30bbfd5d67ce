tournament-failed = Das Turnier ließ sich nicht laden.
tournament-cut = Die Verbindung wird neu aufgebaut. Dein Platz und deine Punkte sind sicher.
tournament-to-club = Zum Club
tournament-next = Als Nächstes im Club
tournament-format =
    { $system ->
        [arena] Arena, { $minutes } Min.
       *[swiss] Schweizer System, { $rounds ->
            [one] 1 Runde
           *[other] { $rounds } Runden
        }
    }
tournament-round = Runde { $round } von { $rounds }
tournament-paused = Angehalten
tournament-in-play =
    { $games ->
        [0] Kein Spiel läuft
        [one] 1 Spiel läuft
       *[other] { $games } Spiele laufen
    }
tournament-invite = Spieler einladen
tournament-how = So geht es
tournament-how-detail =
    { $system ->
        [arena] Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Nach zwei Siegen in Folge zählt beides doppelt. Einigt ihr euch vor Zug 20 auf ein Unentschieden, gibt es keine Punkte. Läuft ein Spiel noch, wenn die Zeit um ist, dürft ihr es beenden. Es zählt aber nicht.
       *[swiss] Ein Sieg bringt 1 Punkt, ein Unentschieden ½ und eine Runde ohne Gegner 1. Du triffst auf Gegner, die so gepunktet haben wie du, und auf niemanden zweimal. Bei Gleichstand liegt vorn, wer Gegner mit mehr Punkten besiegt hat.
    } Mach deinen ersten Zug innerhalb von 30 Sekunden, sonst verlierst du das Spiel.

tournament-standings =
    { $status ->
        [waiting] Spieler
       *[playing] Tabelle
        [over] Ergebnisse
    }
tournament-players =
    { $players ->
        [0] Noch niemand dabei
       *[other] { $players } Spieler
    }
tournament-tiebreak = Feinwertung { $tiebreak }
tournament-date = { DATETIME($date, dateStyle: "long") }
tournament-and-others = und weitere
tournament-points =
    { $score ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
tournament-record = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
tournament-state =
    { $state ->
       *[playing] spielt
        [bye] spielfrei
        [absent] nicht da
        [left] macht Pause
    }
tournament-streak = Siegesserie: doppelte Punkte

tournament-own-rank = Platz { $rank } von { $players }
tournament-game-may-not-count = Dieses Spiel zählt nur, wenn es endet, bevor die Turnierzeit um ist.
tournament-game-too-late = Das Turnier ist vorbei. Du darfst zu Ende spielen, aber es zählt nicht.

step-join-title = Spiel mit!
step-play-too = Auch mitspielen
step-join = Mitmachen
step-you-are = Du bist dabei, als { $name }
step-before-start = Die Leitung startet bald. Bleib hier, dein Spiel öffnet sich von selbst.
step-paused = Die Leitung hat das Turnier angehalten.
step-looking = Dein nächster Gegner wird gesucht …
step-bye = In dieser Runde hast du keinen Gegner und bekommst dafür einen Punkt.
step-other-games =
    { $games ->
        [one] Ein Spiel dieser Runde läuft noch.
       *[other] { $games } Spiele dieser Runde laufen noch.
    }
step-next-round = Die nächste Runde beginnt in { $seconds } s.
step-leave = Verlassen
step-take-break = Pause machen
step-away =
    { $state ->
        [absent] Du hast ein Spiel verpasst
       *[left] Du machst Pause
    }
step-away-detail = Du behältst deine Punkte und bekommst erst wieder Spiele, wenn du zurück bist.
step-return = Bin wieder da
step-you-play = Du spielst gegen { $name }
step-you-begin = Du fängst an.
step-they-begin = Dein Gegner fängt an.
step-play = Spielen
step-back-to-game = Zurück zum Spiel
step-finished =
    { $rank ->
        [1] Du hast das Turnier gewonnen!
       *[other] Du hast Platz { $rank } von { $players } erreicht
    }
step-record = Deine Spiele: { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren.
step-over = Dieses Turnier ist vorbei
step-too-late = Zum Mitmachen ist es zu spät, aber du kannst zuschauen
step-removed = Die Leitung hat dich entfernt

host-name = Name
host-usual-name =
    { $system ->
        [arena] Arena
       *[swiss] Turnier
    } am { DATETIME($date, weekday: "long") }
host-system = Art
host-system-name =
    { $system ->
        [arena] Arena
       *[swiss] Schweizer System
    }
host-system-detail =
    { $system ->
        [arena] So viele Spiele, wie in die Zeit passen. Ideal für eine Schulstunde.
       *[swiss] Runden, in denen alle gleichzeitig spielen. Ideal, um die Nummer 1 zu finden.
    }
host-minutes = Minuten
host-rounds = Runden
host-clock = Minuten pro Spieler + Sekunden pro Zug
host-bots = Bots dürfen mitmachen
host-bots-detail = Programme können mit ihrem Token beitreten.
host-create = Erstellen
host-controls = Du hast die Leitung
host-joined =
    { $players ->
        [0] Starte, sobald alle dabei sind. Wer zu spät kommt, kann noch einsteigen.
        [one] 1 Person ist dabei. Wer zu spät kommt, kann noch einsteigen.
       *[other] { $players } Personen sind dabei. Wer zu spät kommt, kann noch einsteigen.
    }
host-start = Starten
host-pause = Anhalten
host-go-on = Weiter
host-next-round = Nächste Runde jetzt
host-extend =
    { $system ->
        [arena] +{ $minutes } Min.
       *[swiss] +1 Runde
    }
host-end = Beenden
host-end-question = Turnier jetzt beenden?
host-end-detail = Die Tabelle ist dann endgültig. Laufende Spiele dürfen zu Ende gespielt werden, zählen aber nicht.
host-remove-detail = Die Person verliert ein laufendes Spiel, verschwindet aus der Tabelle und kann nicht zurückkommen. Ihre Gegner behalten die Punkte.
host-wall = Anzeigetafel
host-results = Ergebnisse
host-spreadsheet = Tabellendatei

wall-subtitle =
    { $status ->
        [waiting] { $players } dabei
       *[playing] { $players } im Turnier
        [over] Endstand
    }
wall-full-screen = Vollbild
wall-close = Anzeigetafel schließen
wall-next-round = Nächste Runde in { $time }
wall-pairing = Warten auf Spieler
