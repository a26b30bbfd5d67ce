device-not-loaded = Ein Teil von Ninefold fehlt noch. Er kommt, sobald es eine Verbindung gibt.
device-unreadable-game = Dieses Spiel lässt sich nicht aus dem Speicher des Browsers lesen. Es ist beiseitegelegt, nicht gelöscht.

device-title-unsaved = Nicht gespeichert
device-detail-unsaved = Speicher voll oder aus
device-title-wiped = Speicher geleert
device-detail-wiped = Sieh, was noch da ist
device-title-unreadable = Beiseitegelegt
device-detail-unreadable = Daten nicht lesbar
device-title-refused = Nicht gesendet
device-detail-refused = Spiel bleibt hier
device-title-forked = Zwei Varianten
device-detail-forked = In „Meine Spiele“

device-fetching = Engine wird geladen
device-fetching-detail = 1 MB, nur einmal
