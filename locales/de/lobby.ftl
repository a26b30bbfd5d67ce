lobby-invite = Lade jemanden ein
lobby-invite-detail = Sende diesen Link oder lass den Code scannen. Das Spiel beginnt, sobald jemand die Einladung annimmt.
lobby-only-here = Dieser Link funktioniert nur auf diesem Computer. Um ein Handy in der Nähe einzuladen, starte Ninefold mit --lan.
lobby-link = Link zu diesem Spiel
lobby-link-failed = Der Link ließ sich nicht laden.
lobby-qr = QR-Code zum Link
lobby-copy = Link kopieren
lobby-share = Teilen

lobby-invites = { $name } lädt dich zum Spielen ein
lobby-host-is-guest = Die Einladung kommt von einem Gast ohne Konto.
lobby-join = Mitspielen

lobby-challenged = Warten auf { $name }
lobby-challenged-detail = Dein Gegner sieht die Herausforderung überall in Ninefold. Du kannst solange etwas anderes öffnen und bekommst Bescheid, wenn sie angenommen wird.
lobby-declined = { $name } hat die Herausforderung abgelehnt.
lobby-withdrawn = Die Herausforderung wurde zurückgezogen.
lobby-block = Ablehnen und blockieren

lobby-searching = Gegner wird gesucht
lobby-searching-detail = Du triffst auf die nächste Person, die dasselbe Spiel mit derselben Uhr sucht.
lobby-nobody = Gerade sucht sonst niemand dieses Spiel. Du kannst weiter warten oder gegen den Computer spielen.
lobby-search-cut = Eine Suche endet, wenn die Verbindung zehn Sekunden lang weg ist.
lobby-play-computer = Gegen Computer
lobby-search-ended = Die Suche ist beendet
lobby-search-ended-detail = Sie wurde abgebrochen, oder deine Verbindung war länger als zehn Sekunden weg.
lobby-search-again = Neu suchen

lobby-closed = Dieses Spiel wurde abgebrochen
lobby-closed-detail = Es endete, bevor jemand dazukam.
