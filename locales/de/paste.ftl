paste-title = Füg ein, was du hast
paste-intro = Ein Spiel oder eine Stellung, egal woher und in welcher Schreibweise. Oder zieh Dateien hierher, je bis zu 1 MB.
paste-box = Ein Spiel oder eine Stellung
paste-example =
    1. 5-5 5-1 2. 1-4 4-7

    e5 d6 a8 a4

    C/C C/NW NW/W W/SW
paste-spelling = Schreibweise
paste-spelling-any = Automatisch
paste-spelling-record = Protokoll: 5-3
paste-spelling-algebraic = Algebraisch: f6
paste-spelling-letters = Buchstaben: ec
paste-spelling-compass = Kompass: C/NE
paste-spelling-codingame = CodinGame: 3 5
paste-spelling-index = Index: X38
paste-any-rules = Wie im Text
paste-choose-file = Datei wählen
paste-read = Einlesen

paste-text-failed = Das ließ sich nicht lesen
paste-file-failed = „{ $file }“ ließ sich nicht lesen
paste-too-large = Das ist mehr als 1 MB. Nimm einen Teil davon oder den Befehl „ninefold convert“.
paste-not-opened = Der Browser konnte das nicht öffnen. Vielleicht ist es ein Ordner.
paste-too-many-files = Das sind { $count } Dateien. Nimm höchstens { $most } auf einmal.
paste-left-out =
    { $count ->
        [one] { $count } Spiel ließ sich nicht lesen.
       *[other] { $count } Spiele ließen sich nicht lesen.
    }
paste-more-left-out = Und noch { $count }.

paste-found-links =
    { $count ->
        [one] Link zu einem Spiel gefunden
       *[other] { $count } Links zu Spielen gefunden
    }
paste-open-link = Spiel aus Zeile { $line } öffnen
paste-more-links =
    { $count ->
        [one] Es gibt noch { $count } Link. Füg ihn einzeln ein, um ihn zu öffnen.
       *[other] Es gibt noch { $count } Links. Füg weniger auf einmal ein, um sie zu öffnen.
    }
paste-found-games =
    { $count ->
        [one] { $count } Spiel gefunden
       *[other] { $count } Spiele gefunden
    }
paste-found-games-in-file =
    { $count ->
        [one] { $count } Spiel in „{ $file }“ gefunden
       *[other] { $count } Spiele in „{ $file }“ gefunden
    }
paste-found-positions =
    { $count ->
        [one] { $count } Stellung gefunden
       *[other] { $count } Stellungen gefunden
    }
paste-found-positions-in-file =
    { $count ->
        [one] { $count } Stellung in „{ $file }“ gefunden
       *[other] { $count } Stellungen in „{ $file }“ gefunden
    }
paste-game = Ein Spiel
paste-position = Eine Stellung
paste-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
paste-result =
    { $result ->
        [x] Sieg für X
        [o] Sieg für O
       *[draw] unentschieden
    }
paste-more = Mehr zeigen
