opponents-title = Gegner
opponents-intro = Spiel, gegen wen du willst. Es gibt je drei Sterne zu holen.
opponents-star =
    { $star ->
       *[win] Sieg
        [unaided] Ohne Tipp und Zurücknehmen
        [second] Gegner beginnt
    }
opponents-stars-failed = Deine Sterne ließen sich nicht laden.
opponents-play = Spielen
opponents-play-against = Gegen { $name } spielen
opponents-go-second = Gegner beginnt
opponents-go-second-against = { $name } beginnen lassen
