people-failed = Deine Freunde ließen sich nicht laden.
people-followed = Wem du folgst
people-no-friends = Noch niemandem. Einem Konto folgst du über seinen Namen. Wer mit dir spielt, dem kannst du über das Menü unter dem Spiel folgen.
people-account-name = Name eines Kontos
people-follow = Folgen
people-following = Du folgst
people-challenged = von dir herausgefordert
people-unfollow = Nicht mehr folgen
people-online = Online
people-offline = Offline
people-score = Du: { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
people-more = Mehr zu { $name }

people-challenges = Herausforderungen für dich
people-answer = Antworten
people-answer-named = { $name } antworten
people-challenge = Duell
people-challenge-named = { $name } herausfordern
people-pace = Minuten + Sekunden pro Zug oder Tage pro Zug
people-days =
    { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
people-send-challenge = Herausforderung senden

people-phrase =
    { $phrase ->
        [good_luck] Viel Glück
        [nice_move] Guter Zug
        [oops] Hoppla
       *[thanks] Danke
        [good_game] Schönes Spiel
        [well_played] Gut gespielt
    }
people-says = { $name }: „{ $words }“
people-you-said = Du: „{ $words }“

people-notices = Sag mir, wenn ich dran bin
people-notices-detail = Eine Mitteilung auf diesem Gerät, für alle deine langsamen Spiele.
people-notices-asking = Dein Browser wird gefragt …
people-notices-denied = Dieser Browser erlaubt keine Mitteilungen von hier. Das kannst du in seinen Einstellungen für diese Website ändern.
people-no-notices = Mitteilungen erreichen diesen Browser nicht. Am Titel des Tabs und am Symbol der App siehst du, wann du dran bist.

people-block = Blockieren
people-block-detail = Ihr spielt nie mehr gegeneinander, außer in einem Turnier.
people-blocked = { $name } ist blockiert. Unter „Freunde“ kannst du das ändern.
people-blocked-title = Wen du blockiert hast
people-is-blocked = Blockiert
people-unblock = Freigeben
people-unblock-named = { $name } freigeben
people-report = Der Moderation melden
people-complaint =
    { $reason ->
        [name] Anstößiger Name
        [cheating] Schummeln
       *[conduct] Schlechtes Benehmen
    }
people-reported = Danke. Deine Meldung ist bei der Moderation.
