start-headline = Neun Bretter. Ein Spiel.
start-pitch = Tic-Tac-Toe, bei dem jeder Zug bestimmt, in welchem Brett dein Gegner spielen muss.
start-how-to-play = Regeln in einer Minute
start-sample = Eine Runde Ultimate Tic-Tac-Toe
start-opponents = Lern die Gegner kennen
start-together = Clubs und Turniere
start-watch = Schau anderen zu

setup-opponent = Gegner
setup-mode-computer = Computer
setup-mode-local = Ein Gerät
setup-mode-friend = Einladen
setup-mode-pairing = Egal wer
setup-needs-server = Warten auf Verbindung …
setup-go-computer = Spielen
setup-go-local = Spielen
setup-go-friend = Link erstellen
setup-go-pairing = Gegner suchen

setup-rules = Spiel
setup-level = Stufe
setup-level-perfect = Verliert nie
setup-level-fallible = Ist zu schlagen

setup-your-name = Dein Name
setup-their-name = Name des Gegners
setup-guest = Gast

setup-clock = Uhr
setup-no-clock = Ohne
setup-slow-clock = Tage
setup-days = Tage pro Zug
setup-custom-clock = Eigene
setup-minutes = Minuten pro Spieler
setup-increment = + Sekunden pro Zug

setup-more = Zeichen und erster Zug
setup-more-with-name = Name, Zeichen und erster Zug
setup-your-mark = Dein Zeichen
setup-random-mark = Zufall
setup-first = Erster Zug
setup-random-first = Münze
