studies-title = Meine Studien
studies-study = Studie
studies-untitled = Studie ohne Namen
studies-copy-name = { $name } (Kopie)
studies-size =
    { $chapters } Kapitel · { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }

studies-new = Neue Analyse
studies-none = Du hast noch keine Studie. Wähle in der Analyse „Studie“, um deinen Varianten und Kommentaren einen Namen zu geben und sie hier aufzuheben.
studies-more = Mehr zeigen
studies-list-failed = Deine Studien ließen sich nicht laden.
studies-sign-in = Melde dich an, um deine Studien auch auf deinen anderen Geräten zu haben.
studies-only-here = Deine Studien sind nur in diesem Browser. Sichern kannst du sie unter „Meine Spiele“ mit „Als Datei speichern“.
studies-drafts = Noch ohne Namen
studies-drafts-detail = Dieses Gerät behält deine letzten { $most } Analysen mit Nebenvarianten oder Notizen.
studies-drafts-until-signed-out = Beim Abmelden werden sie gelöscht.
studies-delete-named = „{ $name }“ löschen

studies-keep = Als Studie behalten
studies-keep-detail = Eine Studie hat einen Namen und Kapitel und bleibt unter „Meine Studien“.
studies-name = Name
studies-save = Speichern
studies-kept = Sie ist unter „Meine Studien“ gespeichert.
studies-someone-elses = Die Studie „{ $name }“ gehört jemand anderem. Du kannst darin Züge ausprobieren und eine eigene Kopie ändern.
studies-only-trying = Deine Züge hier werden nicht gespeichert. Willst du sie behalten, wähle „Studie“ und dann „Kopie speichern“.
studies-save-copy = Kopie speichern
studies-download = Als Protokoll herunterladen
studies-delete = Studie löschen
studies-delete-question = „{ $name }“ löschen?
studies-delete-detail = Alle Züge und Kommentare sind dann weg, und Links zur Studie gehen nicht mehr. Das lässt sich nicht rückgängig machen.
studies-engine = Werte der Engine
studies-engine-detail = Auf den Feldern, in jeder Stellung

studies-chapters = Kapitel
studies-chapter = Kapitel { $number }
studies-chapter-name = Name von Kapitel { $number }
studies-move-chapter = Kapitel { $number } nach oben schieben
studies-delete-chapter = Kapitel { $number } löschen
studies-delete-chapter-detail = Auch die Züge und Kommentare im Kapitel werden gelöscht. Das lässt sich nicht rückgängig machen.
studies-add-chapter = Neues Kapitel
studies-add-from-here = Neues Kapitel ab dieser Stellung
studies-add-to-study = Zur Studie hinzufügen

studies-all-of-it = Mit allen Varianten und Kommentaren
studies-open-pasted = Als Studie öffnen
studies-not-a-study = Das lässt sich nicht als Studie öffnen. { $cause }

studies-forked = Die Studie wurde auch woanders geändert. Deine Änderungen bleiben hier als Kopie erhalten.
studies-gone = Sie wurde gelöscht.
studies-not-here = Auf diesem Gerät gibt es diese Studie nicht.
studies-open-failed = Die Studie ließ sich nicht laden.
studies-refused = Sie ist nur auf diesem Gerät. { $cause }
studies-shared-later = Der Link zeigt deine Änderungen, sobald dieses Gerät den Server erreicht hat.
studies-shared-line-only = Auf dieser Website enthält ein Link nur die gezeigte Variante. Um alles zu teilen, wähle „Studie“ und lade das Protokoll herunter.
studies-too-many-chapters = Eine Studie darf höchstens { $most } Kapitel haben.
studies-full = Diese Studie ist voll. Lösch etwas oder mach in einer neuen weiter.
