guide-title = So wird gespielt
guide-intro = Ultimate ist ein großes Tic-Tac-Toe aus neun kleinen – mit einem Kniff, der alles verändert.

guide-title-send = Dein Zug bestimmt das nächste Brett
guide-text-send = Das Feld, das du nimmst, bestimmt das Brett, in dem dein Gegner spielen muss. Hier nimmt O ein Feld oben links. Also muss X im Brett oben links antworten.
guide-title-win = Mit drei in einer Reihe holst du ein Brett
guide-text-win = Schaffst du in einem kleinen Brett eine Reihe, gehört es dir. Wird ein Brett ohne Reihe voll, ist es unentschieden und zählt für niemanden.
guide-title-free = Ein fertiges Brett gibt freie Wahl
guide-text-free = Wer in ein gewonnenes oder volles Brett geschickt wird, darf in jedem offenen Brett spielen. Das ist ein großes Geschenk, also überleg es dir gut.
guide-title-line = Drei Bretter in einer Reihe gewinnen das Spiel
guide-text-line = Waagerecht, senkrecht oder von Ecke zu Ecke. Sind alle Bretter entschieden und es gibt keine Reihe, endet das Spiel unentschieden.

guide-variants = Andere Spielarten
guide-variant-most-boards = Wie oben. Sind aber alle Bretter entschieden und es gibt keine Reihe, gewinnt, wer mehr Bretter hat. Bei Gleichstand ist es unentschieden.
guide-variant-open-boards = Das Original für Papier und Stift. Ein gewonnenes Brett bleibt im Spiel, bis es voll ist. Wer es zuerst gewinnt, behält es.
guide-variant-classic = Das Spiel, das alle kennen: ein Brett, drei in einer Reihe. Auf Stufe 10 verliert der Computer es nie.

guide-keyboard = Mit der Tastatur
guide-keys = Geh mit Tab zum Brett, wähle mit den Pfeiltasten ein Feld und zieh mit Enter. Außerhalb des Bretts blätterst du mit links und rechts durch die Züge.
