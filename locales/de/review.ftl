review-title = Rückblick
review-to-game = Zurück zum Spiel

review-reading = Ich gehe das Spiel durch …
review-working = Rückblick läuft
review-method = Der Coach vergleicht jeden Zug mit dem besten.
review-stopped = Der Rückblick wurde abgebrochen

review-you = Du
review-unnamed-x = Kreuze
review-unnamed-o = Kreise
review-accuracy = Genauigkeit
review-chances = Siegchancen
review-chances-at =
    { $ply ->
        [0] Start: X { $x } %, O { $o } %
       *[other] Zug { $ply }: X { $x } %, O { $o } %
    }

review-decisive = Der entscheidende Zug
review-turning-point = Der Wendepunkt
review-first-slip = Hier begann es zu kippen
review-your-best = Dein bester Moment
review-best = Der beste Moment
review-mistake = Ein teurer Zug
review-earlier-mistake = Davor: ein teurer Zug
review-stop = { $number } von { $stops }
review-previous-moment = Voriger Moment
review-next-moment = Nächster Moment
review-legend-move =
    { $who ->
        [you] Dein Zug
        [them] Gegnerzug
       *[other] Zug von { $mark }
    }
review-legend-free-move =
    { $who ->
        [you] Deine freie Wahl
        [them] Freie Wahl: Gegner
       *[other] Freie Wahl für { $mark }
    }
review-legend-threat = Kann folgen
review-legend-bait =
    { $who ->
        [you] Dein Gewinnfeld
        [them] Gewinnfeld: Gegner
       *[other] Gewinnfeld von { $mark }
    }
review-legend-line =
    { $who ->
        [you] Deine Reihe
        [them] Gegnerreihe
       *[other] Reihe von { $mark }
    }
review-next-time = Nächstes Mal: { $habit }
review-their-lesson = Daraus lernst du: { $habit }

review-end =
    { $plies ->
        [one] Das Spiel nach { $plies } Zug
       *[other] Das Spiel nach { $plies } Zügen
    }
review-won =
    { $who ->
        [you] Du hast gewonnen
       *[other] { $name } hat gewonnen
    }
review-too-soon =
    { $who ->
        [you] Du hast zu früh aufgegeben
       *[other] { $name } hat zu früh aufgegeben
    }
review-too-soon-detail =
    { $who ->
        [you] Deine Chancen lagen noch bei etwa { $percent } %. Spiel nächstes Mal weiter!
       *[other] Die Chancen für { $name } lagen noch bei etwa { $percent } %. Weiterspielen hätte sich gelohnt.
    }
review-ending = Das nimmst du mit
review-habit-count =
    { $count ->
        [one] Diese Gewohnheit hätte in diesem Spiel einen schlechten Zug verhindert.
       *[other] Diese Gewohnheit hätte in diesem Spiel { $count } schlechte Züge verhindert.
    }
review-steady = Keine Fehler
review-steady-yours = Der Coach hat an deinen Zügen nichts auszusetzen.
review-steady-detail = Der Coach hat auf beiden Seiten nichts auszusetzen.
review-short = Noch nicht viel zu erzählen
review-short-detail = Für einen Überblick sind es zu wenige Züge.
review-no-habit = Keine Gewohnheit fällt auf
review-no-habit-detail = Kein Fehler lässt sich klar einordnen. Unter „Alle Züge“ ist jeder markiert.
review-lesson = Zur Lektion
review-all-moves = Alle Züge
review-count-blunder = { $count } Patzer
review-count-mistake = { $count } Fehler
review-count-inaccuracy =
    { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
review-no-mistakes = Keine Fehler

review-start = Der Anfang
review-how-to-step = Blättere durch die Züge oder fahr an der Kurve entlang. Ihre Punkte sind die Fehler.
review-best-move = Der beste Zug
review-no-blame = Nichts auszusetzen
review-judgement =
    { $judgement ->
        [blunder] Ein Patzer
        [mistake] Ein Fehler
       *[inaccuracy] Eine Ungenauigkeit
    }
review-swing = { $before } → { $after }
review-proven =
    { $proof ->
        [win] Gewonnen
        [loss] Verloren
       *[draw] Unentschieden
    }
review-sound-move =
    { $who ->
        [you] Du hast { $move } gespielt. { review-prospects }
       *[other] { $name } hat { $move } gespielt. { review-prospects }
    }
review-prospects =
    { $proof ->
        [win] Spielen beide perfekt, führt das zum Sieg.
        [loss] Spielen beide perfekt, ist das Spiel ab hier verloren.
        [draw] Spielen beide perfekt, endet es unentschieden.
       *[none] Damit liegen die Siegchancen bei etwa { $percent } %.
    }
review-better = So geht es besser
review-show-better = Besserer Zug
review-showing-consequence = So kann es weitergehen. Tippe auf einen Schritt, um ihn zu sehen.
review-showing-better = Der bessere Zug ist grün umrahmt.
review-showing-better-of-any = Es gab freie Wahl. Der grüne Zug war besser.

review-next = Weiter
review-next-mistake = Nächster Fehler
review-story = Überblick
review-analyse-here = Stellung analysieren

review-judging = Mal sehen …
review-find-better = Finde einen besseren Zug
review-retry = Im Spiel wurde das rote Feld gewählt. Was würdest du jetzt spielen?
review-back = Zurück

review-book-left = Nach { $known } Zügen aus dem Buch war { $move } Neuland.
review-book-all = Jeder Zug steht im Eröffnungsbuch.
