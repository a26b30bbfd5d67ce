coach-refused = Das lässt sich nicht zeigen
coach-game-over = Das Spiel ist vorbei
coach-result =
    { $result ->
        [x] X hat gewonnen
        [o] O hat gewonnen
       *[draw] Es ist unentschieden
    }
coach-right = Gut gespielt
coach-what-follows = Wohin dieser Zug führt
coach-try-again = Noch mal
coach-show-me = Zeig es mir
coach-here = Hier
coach-hinted-move = Der Zug ist { $move }.
coach-why = Warum?
coach-less = Weniger
coach-analyse = Analyse
coach-back-to-analysis = Zurück zur Analyse
coach-review = Rückblick
coach-percent = { NUMBER($percent, maximumFractionDigits: 0) } %
coach-position-failed = Die Stellung ließ sich nicht laden.
