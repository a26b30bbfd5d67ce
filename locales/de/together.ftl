together-title = Zusammen spielen
together-summary = Mit der Klasse, im Club oder mit Freunden. Niemand braucht ein Konto.

together-have-code = Hast du einen Code?
together-code-detail = Gib den Code von einem Turnier oder Club ein – oder deinen persönlichen.
together-code = Code
together-code-example = KTW 482
together-go = Los
together-code-failed = Der Code ließ sich nicht prüfen.
together-scan-or-type = Scanne den QR-Code oder öffne { $address } und gib ein:
together-link = Link

together-welcome = Du bist in diesen Club eingeladen.
together-welcome-back = Das ist der Platz von { $name }. Nimmst du ihn hier ein, verschwindet er von jedem anderen Gerät.
together-name-seen = Nur die Mitglieder des Clubs sehen deinen Namen.
together-name-made-up = Du bekommst einen Fantasienamen, zum Beispiel „Kluger Panda“.
together-join-club = Club beitreten
together-take-place = Das bin ich
together-been-before = Warst du schon mit einem anderen Gerät hier? Gib deinen persönlichen Code ein und behalte deine Punkte.

together-clubs = Clubs
together-clubs-detail = Eine Gruppe, die sich öfter trifft, mit einer Tabelle für die Saison und Aufgaben zum Üben.
together-clubs-failed = Deine Clubs ließen sich nicht laden.
together-host = Leitung
together-member = Mitglied
together-found-club = Club gründen
together-found = Club gründen
together-club-name = Name des Clubs
together-club-example = Mathe-AG
together-host-name = Dein Name im Club
together-made-up-names = Fantasienamen
together-made-up-names-detail = Alle bekommen Namen wie „Kluger Panda“ und geben selbst keinen ein.

together-tournaments = Turniere
together-tournaments-detail = Alle machen mit dem Handy mit. Die Seite teilt die Gegner ein und zählt die Punkte.
together-tournaments-failed = Deine Turniere ließen sich nicht laden.
together-host-tournament = Turnier erstellen
together-event =
    { $status ->
        [waiting] Beginnt bald
        [playing] Läuft gerade
       *[over] { DATETIME($date, day: "numeric", month: "long") }{ $rank ->
            [0] {""}
           *[other] , Platz { $rank }
        }
    }
together-open = Öffnen
together-open-named = „{ $name }“ öffnen

together-friends = Freunde
together-friends-detail = Schau, wer online ist, und fordere jemanden heraus: zu einem schnellen Spiel oder einem über Tage.
together-to-friends = Deine Freunde

together-rank = #
together-name = Name
together-points = Punkte
together-print = Drucken
together-change = { $name } bearbeiten
together-new-name = Neuer Name
together-make-up-name = Fantasiename
together-rename = Umbenennen
together-remove = Entfernen
together-remove-question = { $name } entfernen?
