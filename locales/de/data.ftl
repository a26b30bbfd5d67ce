data-state = Dieses Gerät
data-away =
    Der Server ist nicht erreichbar. Du siehst deshalb nur die Spiele auf diesem Gerät. { $unsent ->
        [0] Die anderen erscheinen, sobald er wieder da ist.
        [one] 1 davon wird hochgeladen, sobald er wieder da ist.
       *[other] { $unsent } davon werden hochgeladen, sobald er wieder da ist.
    }
data-forked = Ein Spiel ging auf einem anderen Gerät anders weiter. Beide Varianten bleiben erhalten, jede als eigenes Spiel.
data-wiped = Der Speicher dieses Browsers wurde geleert. Was du seit dem Öffnen dieser Seite gespielt hast, bleibt erhalten. Alles Ältere, das nur auf diesem Gerät war, ist weg.
data-unsaved = Der Speicher dieses Browsers ist voll oder ausgeschaltet. Du kannst weiterspielen. Aber Spiele und Fortschritte, die noch nicht auf dem Server sind, gehen verloren, wenn du diese Seite schließt.
data-unsaved-static = Der Speicher dieses Browsers ist voll oder ausgeschaltet. Du kannst weiterspielen. Aber neue Spiele und Fortschritte gehen beim Schließen der Seite verloren, wenn du sie nicht als Datei speicherst.
data-unreadable =
    { $count ->
        [one] 1 gespeicherter Eintrag ist nicht lesbar. Er ist beiseitegelegt und kommt mit, wenn du als Datei speicherst.
       *[other] { $count } gespeicherte Einträge sind nicht lesbar. Sie sind beiseitegelegt und kommen mit, wenn du als Datei speicherst.
    }
data-refused = Der Server hat ein Spiel nicht angenommen. Es ist deshalb nur auf diesem Gerät. { $cause }
data-open-game = Spiel öffnen

data-title = Deine Daten
data-detail = Die Spiele, Studien, Lektionen, Rätsel und Einstellungen auf diesem Gerät in einer Datei. Lädst du eine Datei, kommt ihr Inhalt dazu.
data-detail-static = Deine Spiele, Studien, Lektionen, Rätsel und Einstellungen sind nur in diesem Browser. Speichere sie, um sie zu sichern oder mitzunehmen. Lädst du eine Datei, kommt ihr Inhalt dazu.
data-save = Als Datei speichern
data-load = Datei laden
data-loaded =
    { $loaded ->
        [0] Deine Fortschritte und Einstellungen sind geladen.
        [one] 1 Spiel ist geladen, dazu deine Fortschritte und Einstellungen.
       *[other] { $loaded } Spiele sind geladen, dazu deine Fortschritte und Einstellungen.
    }
data-loaded-with-studies = Spiele geladen: { $loaded }. Studien geladen: { $studies }. Dazu deine Fortschritte und Einstellungen.
data-loaded-some = Spiele geladen: { $loaded }. Ausgelassen: { $refused }. { $cause }
data-too-large = Die Datei ist zu groß. Sie darf höchstens { $most } MB haben.
data-too-new = Die Datei stammt aus einer neueren Version von Ninefold.
data-foreign = Die Datei wurde nicht mit „Als Datei speichern“ erstellt, oder sie ist unvollständig. Das Protokoll eines Spiels öffnest du unter „Analyse“ mit „Einfügen“.
