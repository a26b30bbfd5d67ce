notation-line = Zeile { $line }: { $why }
notation-line-other-rules = Zeile { $line }: { $why } Falls die Regeln { $rules } galten, schreib [Rules "{ $rules }"] über die Züge.
notation-ambiguous =
    Zeile { $line } lässt sich auf zwei Arten lesen: als { $oneKind ->
       *[ultimate] „{ notation-spelling-one }“
        [classic] „{ notation-spelling-one }“ im klassischen Spiel
    } ({ $oneMoves }) oder als { $otherKind ->
       *[ultimate] „{ notation-spelling-other }“
        [classic] „{ notation-spelling-other }“ im klassischen Spiel
    } ({ $otherMoves }). Wähle eine Schreibweise.
# The same words as paste-spelling-* in paste.ftl.
notation-spelling-one =
    { $one ->
       *[record] Protokoll
        [algebraic] Algebraisch
        [letters] Buchstaben
        [compass] Kompass
        [codingame] CodinGame
        [index] Index
    }
notation-spelling-other =
    { $other ->
       *[record] Protokoll
        [algebraic] Algebraisch
        [letters] Buchstaben
        [compass] Kompass
        [codingame] CodinGame
        [index] Index
    }
notation-empty = Der Text enthält kein Spiel und keine Stellung.
notation-io = { $cause }

notation-line-too-long = Eine Zeile darf bis zu { $megabytes } MB lang sein.
notation-unclosed-comment = Ein Kommentar beginnt mit { "{" } und wird nie geschlossen.
notation-unclosed-tag = Eine Angabe (Tag) beginnt mit [ und wird nie geschlossen.
notation-too-many-tags = Ein Spiel darf bis zu { $most } Tags haben.
notation-repeated-tag = Das Tag { $name } kommt zweimal vor.
notation-bad-rules = Rules kann nicht { $value } sein: Wähle standard, most-boards, open-boards oder classic.
notation-bad-first = First kann nicht { $value } sein: Wähle x oder o.
notation-bad-result = Result kann nicht { $value } sein: Wähle 1-0, 0-1, ½-½ oder *.

notation-unclosed-side-line = Eine Nebenvariante beginnt mit ( und wird nie geschlossen.
notation-side-line-without-move = Eine Nebenvariante muss auf den Zug folgen, den sie ersetzt.
notation-side-lines-too-deep = Nebenvarianten dürfen bis zu { $most } Ebenen tief verschachtelt sein.
notation-notes-too-long = Ein Spiel darf bis zu { $megabytes } MB an Kommentaren und Nebenvarianten enthalten.
notation-in-side-line = { $why } Der Zug steht in einer Nebenvariante.
notation-stored-game = Dieser Link enthält nur die ID eines Spiels, nicht seine Züge. Öffne ihn, wähle „Protokoll herunterladen“ und nimm diese Datei.
notation-stored-study = Dieser Link führt zu einer Studie. Öffne ihn im Browser. Dort kannst du sie unter „Studie“ als Protokoll herunterladen.

notation-wrong-digit-count = Keine Stellung: Erwartet sind { $expected } Ziffern, nicht { $found }.
notation-wrong-result-digit = Unmögliche Stellung: Die letzte Ziffer ist nicht das Ergebnis auf dem Brett.
notation-wrong-big-board = Unmögliche Stellung: Das große Brett passt nicht zu den Zeichen.
notation-bad-drawing = Ein gezeichnetes Brett braucht drei Zeilen mit je drei Feldern oder neun mit je neun. Setz in jedes leere Feld einen Punkt.

notation-no-move = Hier steht kein Zug.
notation-text-after-game = Das Spiel ist vorbei, und hier beginnt kein neues.
notation-rest-of-bad-game = Das ist vielleicht der Rest des Spiels darüber und wird deshalb ausgelassen.
notation-missing-moves = Die Nummern beginnen bei { $number }, es fehlen also Züge.
notation-wrong-mark =
    { $turn ->
       *[x] Zug { $ply } muss von X sein.
        [o] Zug { $ply } muss von O sein.
    }
notation-not-a-move = Zug { $ply }, { $word }, ist kein Zug wie etwa { $example }.
notation-illegal-move = Zug { $ply } ({ $word }) ist nicht erlaubt. { $why }

notation-result-contradicts-tag = Dieses Ergebnis ist nicht das aus dem Tag Result.
notation-result-contradicts-board =
    Das Ergebnis nennt { $stated ->
        [x] einen Sieg für X
        [o] einen Sieg für O
       *[draw] ein Unentschieden
    }, aber das Brett zeigt { $actual ->
        [x] einen Sieg für X
        [o] einen Sieg für O
       *[draw] ein Unentschieden
    }.
