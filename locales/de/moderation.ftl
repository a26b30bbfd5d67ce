moderation-title = Moderation
moderation-failed = Die Meldungen ließen sich nicht laden.
moderation-reports = Meldungen
moderation-open =
    { $count ->
        [0] Keine ist offen.
       *[other] Die älteste zuerst. Jede bleibt, bis du sie schließt.
    }
moderation-time = { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
moderation-now-named = jetzt { $name }
moderation-suspended = gesperrt
moderation-act = Eingreifen
moderation-act-on = Bei { $name } eingreifen
moderation-without-report = Ohne Meldung
moderation-see-game = Spiel ansehen
moderation-verb =
    { $act ->
        [suspend] Sperren
        [reinstate] Entsperren
        [undo_ratings] Wertung streichen
       *[close] Meldung schließen
    }
moderation-question =
    { $act ->
        [suspend] { $name } sperren?
       *[undo_ratings] Spiele von { $name } aus der Wertung streichen?
    }
moderation-warning =
    { $act ->
        [suspend] Die Person gibt ihre Online-Spiele auf und kann keine neuen beginnen, bis sie entsperrt wird.
       *[undo_ratings] Was diese Spiele an der Wertung der Person und aller Gegner geändert haben, wird gestrichen. Das lässt sich nicht rückgängig machen.
    }

moderation-log = Verlauf
moderation-log-detail = Was die Moderation getan hat, das Neueste zuerst.
# It stands in several cases, so it is in brackets.
moderation-former = (gelöschtes Konto)
moderation-entry =
    { $act ->
        [rename] { $name } in { $renamed } umbenannt
        [suspend] { $name } gesperrt
        [reinstate] { $name } entsperrt
        [undo_ratings] Spiele von { $name } aus der Wertung gestrichen
       *[close] Meldung über { $name } geschlossen
    }
