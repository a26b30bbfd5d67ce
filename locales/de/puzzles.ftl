puzzle-title = Rätsel
puzzle-daily = Rätsel des Tages
puzzle-failed = Das Rätsel ließ sich nicht laden.
puzzle-your-rating = Deine Wertung
puzzle-rating-gain = +{ $points }
puzzle-rating-loss = −{ $points }
puzzle-difficulty = Wertung { $rating }

puzzle-goal =
    { $kind ->
        [draw] Halte das Unentschieden
        [safe-move] Finde den einzigen sicheren Zug
        [strong-move] Finde den starken Zug
       *[win]
            { $moves ->
                [one] { $mark } gewinnt in 1 Zug
               *[other] { $mark } gewinnt in { $moves } Zügen
            }
    }
puzzle-task =
    { $kind ->
        [draw] Du bist { $mark }. Ein Zug rettet das Spiel. Jeder andere verliert.
        [safe-move] Du bist { $mark }, und { $opponent } steht kurz vor dem Sieg. Alle Züge bis auf einen verlieren.
        [strong-move] Du bist { $mark }. Lass dir Zeit: Ein Zug ist viel besser als alle anderen.
       *[win]
            { $moves ->
                [1] Du bist { $mark }. Finde den Zug, der das Spiel gewinnt.
               *[other] Du bist { $mark }. Gewinne in { $moves } Zügen, egal was { $opponent } macht.
            }
    }
puzzle-keep-going = Richtig! Weiter so
puzzle-reply =
    { $moves ->
        [1] { $opponent } hat hier geantwortet. Hol dir den Sieg.
       *[other] { $opponent } hat hier geantwortet. Du hast noch { $moves } Züge, um zu gewinnen.
    }
puzzle-now-lost = Jetzt kann { $opponent } den Sieg erzwingen.
puzzle-hint = Tipp
puzzle-hint-board = Das Spiel kann im Brett { $place } enden.
puzzle-hint-cells = Es ist eines der markierten Felder. Wohin schickst du { $opponent } damit, und was könnte { $opponent } dort tun?
puzzle-show-solution = Lösung zeigen
puzzle-solved = Gelöst!
puzzle-solution = Die Lösung
puzzle-solution-move =
    { $plies ->
        [1] Spiel im Brett { $board } das Feld { $cell }.
       *[other] Beginne im Brett { $board } und folge den Zahlen.
    }
puzzle-point =
    { $kind ->
        [draw] Das hält das Unentschieden. Nach jedem anderen Zug kann { $opponent } den Sieg erzwingen.
        [safe-move] Dieser Zug ist sicher. Nach jedem anderen Zug gewinnt { $opponent } in höchstens drei Zügen.
        [strong-move] Kein anderer Zug kommt da heran.
       *[win] { $opponent } kann nichts dagegen tun.
    }
puzzle-point-of-theme =
    { $theme ->
        [free-move] { $opponent } muss dir freie Wahl geben, und das entscheidet.
        [sacrifice] { $opponent } bekommt ein Brett und du den Sieg.
        [double-threat] Du kannst in zwei Brettern das Spiel gewinnen, und { $opponent } kann nicht beide bewachen.
        [no-safe-move] Am Ende lässt dich jeder Zug von { $opponent } gewinnen.
        [quiet-move] Der erste Zug holt kein Brett und lässt { $opponent } trotzdem keine Chance.
        [board-count] Du brauchst keine Reihe: Du hast mehr Bretter als { $opponent }.
       *[finish] Dieser Zug beendet das Spiel.
    }
puzzle-next = Nächstes Rätsel
puzzle-definition = { $name }: { $explanation }

puzzle-daily-link = Täglich
puzzle-daily-link-done = Täglich, heute gelöst
puzzle-daily-open = Spiel es selbst, dann zählt der Tag.
puzzle-play-it = Selbst spielen
puzzle-daily-done =
    { $days ->
        [0] Das Rätsel von diesem Tag ist geschafft. Ein neues wartet schon.
        [1] Das Rätsel von heute ist geschafft. Morgen gibt es ein neues.
       *[other] Das sind { $days } Tage in Folge. Morgen gibt es ein neues Rätsel.
    }

puzzle-streak = Serie
puzzle-streak-best = Dein Rekord: { $best }
puzzle-streak-rules = Die Rätsel werden immer schwerer. Ein Fehler beendet die Serie.
puzzle-streak-to-go = Löse noch { $more } für einen neuen Rekord.
puzzle-streak-record = Deine beste Serie bisher. Weiter so!
puzzle-streak-over = Die Serie ist vorbei.
puzzle-streak-over-record = Hier endet die Serie: deine beste bisher!
puzzle-streak-perfect = Du hast alle gelöst. Eine perfekte Serie!
puzzle-streak-missed = Hier ist die Serie gerissen
puzzle-streak-missed-text = Schau, wie es geht, oder fang neu an.
puzzle-streak-give-up = Aufgeben
puzzle-streak-again = Neue Serie

puzzle-theme = Thema
puzzle-theme-any = Bunt gemischt
puzzle-theme-win = Sieg erzwingen
puzzle-theme-draw = Unentschieden halten
puzzle-theme-safe-move = Einziger sicherer Zug
puzzle-theme-strong-move = Starker Zug
puzzle-theme-finish = Sieg in einem Zug
puzzle-idea-finish = Ein Zug beendet das Spiel.
puzzle-theme-free-move = Freie Wahl
puzzle-idea-free-move = Verschaff dir freie Wahl und nutze sie.
puzzle-theme-sacrifice = Opfer
puzzle-idea-sacrifice = Überlass deinem Gegner ein Brett.
puzzle-theme-double-threat = Doppelte Drohung
puzzle-idea-double-threat = Sorg für zwei Bretter, von denen jedes den Sieg bringt.
puzzle-theme-no-safe-move = Kein sicherer Zug
puzzle-idea-no-safe-move = Lass deinem Gegner nur Züge, die dich zum Sieg schicken.
puzzle-theme-quiet-move = Stiller Zug
puzzle-idea-quiet-move = Der erste Zug holt kein Brett.
puzzle-theme-board-count = Bretter zählen
puzzle-idea-board-count = Mehr Bretter reichen: Du brauchst keine Reihe.
