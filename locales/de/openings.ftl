openings-title = Eröffnungen
openings-back-to-review = Zurück zum Rückblick
openings-rules = Regeln
openings-failed = Das Eröffnungsbuch ließ sich nicht laden.
openings-from-the-start = Beim ersten Zug beginnen
openings-first-move = Der erste Zug
openings-estimates = Die Chancen für { $mark }, geschätzt von der Engine.
openings-beyond = Bis hierher reicht das Buch nicht.
openings-analyse = Stellung analysieren

openings-unknown = Nicht im Buch
openings-on-server =
    { $games ->
        [one] 1 Spiel hier
       *[other] { $games } Spiele hier
    }
openings-made =
    { $won ->
        [0] { $games }× von dir gespielt
       *[other] { $games }× von dir, { $won }× gewonnen
    }
openings-met =
    { $won ->
        [0] { $games }× gegen dich gespielt
       *[other] { $games }× gegen dich, { $won }× gewonnen
    }
