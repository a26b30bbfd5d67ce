analysis-title = Analyse
analysis-empty-board = Mit leerem Brett beginnen
analysis-failed = Die Stellung ließ sich nicht analysieren.
analysis-chances = Siegchancen: X { $x } %, O { $o } %

analysis-best-moves = Beste Züge
analysis-openings = Eröffnungen
analysis-engine = Werte der Engine zeigen
analysis-no-moves = keine mehr übrig
analysis-all-proven = bewiesen
analysis-depth = Tiefe { $depth }
analysis-depth-so-far = Tiefe { $depth } …
analysis-proven =
    { $proof ->
        [win] Gewinnt
        [loss] Verliert
       *[draw] Unent.
    }
analysis-proven-in =
    { $proof ->
        [win] Gewinnt in { $moves }
        [loss] Verliert in { $moves }
       *[draw] Unentsch. in { $moves }
    }
analysis-proven-in-short =
    { $proof ->
        [win] G{ $moves }
        [loss] V{ $moves }
       *[draw] U{ $moves }
    }
analysis-legend = Jedes Feld zeigt die Siegchancen der Seite am Zug.
analysis-legend-proven = G3 gewinnt in 3 Zügen, V3 verliert in 3.

analysis-variations = Varianten
analysis-main-line = Hauptvariante
analysis-all-lines = Alle Varianten
analysis-promote-variation = Variante hochstufen
analysis-delete-variation = Variante löschen
analysis-delete-question = { $move } löschen?
analysis-delete-detail =
    { $others ->
        [0] Notizen dazu werden mit gelöscht.
        [one] Auch der Zug danach und alle Notizen dazu werden gelöscht.
       *[other] Auch die { $others } Züge danach und alle Notizen dazu werden gelöscht.
    }
analysis-delete = Löschen

analysis-annotate = Kommentar oder Pfeile
analysis-stop-annotating = Kommentieren beenden
analysis-comment = Kommentar
analysis-comment-on = Kommentar zu { $move }
analysis-comment-on-start = Kommentar zum Anfang
analysis-draw = Pfeile
analysis-draw-start = Pfeil ziehen oder Startfeld antippen
analysis-draw-end = Ziel antippen (gleiches Feld: Ring)
analysis-erase-arrows = Alle löschen
analysis-too-many-arrows = Eine Stellung darf höchstens { $most } Pfeile haben.
analysis-delete-move = Zug löschen
analysis-done = Fertig
analysis-arrow = Ein Pfeil von { $from } nach { $to }.
analysis-ring = Ein Ring um { $cell }.

analysis-set-up = Aufbauen
analysis-paste = Einfügen
analysis-share = Teilen
analysis-shared-question = Was würdest du spielen?
analysis-position = Stellung als Text
analysis-play-from-here = Spielen
analysis-play = Spielen

editor-title = Stellung aufbauen
editor-how = Tippe auf ein Feld: erst X, dann O, dann leer.
editor-ready = Die Stellung ist bereit zur Analyse.
editor-failed = Die Stellung ließ sich nicht prüfen.
editor-turn = Am Zug
editor-forced = Wo?
editor-board = Brett { $place }
editor-any-board = Jedes offene Brett
editor-clear = Brett leeren
