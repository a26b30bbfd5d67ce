game-over = Das Spiel ist vorbei.
cell-taken = Das Feld ist besetzt.
wrong-board =
    Du musst im Brett { $board ->
        [1] oben links
        [2] oben Mitte
        [3] oben rechts
        [4] Mitte links
       *[5] in der Mitte
        [6] Mitte rechts
        [7] unten links
        [8] unten Mitte
        [9] unten rechts
    } spielen.
closed-board = Dieses Brett ist fertig: Spiel in irgendeinem anderen.
bad-move = Ein Zug besteht aus Brett und Feld von 1 bis 9, etwa 5-3; im klassischen Spiel nur aus dem Feld.
position-classic-fields = Keine Stellung: Erwartet sind neun Felder und die Seite am Zug.
position-fields = Keine Stellung: Erwartet sind neun Bretter, die Seite am Zug und das vorgegebene Brett oder -.
position-turn = Keine Stellung: Erwartet ist x oder o als Seite am Zug.
position-boards = Keine Stellung: Erwartet sind neun Bretter, verbunden mit /.
position-cells = Keine Stellung: Erwartet sind neun Felder pro Brett, jeweils x, o oder ein Punkt.
position-owners = Keine Stellung: Erwartet sind neun Besitzer, jeweils x, o, = oder ein Punkt.
position-forced = Keine Stellung: Erwartet ist 1 bis 9 oder - als vorgegebenes Brett.
position-counts = Unmögliche Stellung: X hat { $x } Zeichen und O hat { $o }, also kann { $turn } nicht am Zug sein.
position-game-went-on = Unmögliche Stellung: Nach dem Sieg wurde weitergespielt.
position-board-went-on = Unmögliche Stellung: In Brett { $board } wurde noch gespielt, als es schon gewonnen war.
position-two-winners = Unmögliche Stellung: Brett { $board } enthält Reihen beider Zeichen.
position-needs-owners = Unmögliche Stellung: Brett { $board } enthält Reihen beider Zeichen. Gib die Besitzer an.
position-other-owners = Unmögliche Stellung: Die Zeichen ergeben die Besitzer { $owners }.
position-forced-is-closed = Unmögliche Stellung: Brett { $board } ist fertig, also ist das vorgegebene Brett -.

not-a-player = Das darf nur, wer in diesem Spiel mitspielt.
not-your-turn = Du bist nicht dran.
stale-ply =
    { $moves ->
        [one] Das Spiel ist schon weiter: 1 Zug wurde gespielt.
       *[other] Das Spiel ist schon weiter: { $moves } Züge wurden gespielt.
    }
not-started = Das Spiel wartet noch auf einen Gegner.
game-started = Das Spiel hat schon begonnen.
names-are-fixed = In einem Online-Spiel spielen alle unter ihrem eigenen Namen.
game-not-over = Das Spiel ist noch nicht vorbei.
seat-taken = Dieser Platz ist schon besetzt.
nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
computer-plays-on = Der Computer spielt weiter, solange noch eine Reihe möglich ist.
no-claim = In Spielen mit Uhr, aus der Gegnersuche oder gegen Bots kannst du den Sieg fordern, sobald dein Gegner am Zug 40 Sekunden lang weg war.
too-many-changes = In diesem Spiel wurde zu oft etwas angeboten oder zurückgenommen. Spiel weiter oder gib auf.
no-offer = Dieses Angebot gilt nicht mehr.
offer-open = Dein anderes Angebot ist noch offen. Zieh es zuerst zurück.
too-many-offers = Du hast seit dem letzten Zug genug Angebote gemacht.
too-many-phrases = Für ein Spiel hast du genug gesagt.
not-online = Nur wer in einem Online-Spiel mitspielt, kann etwas sagen.
not-in-a-tournament = Im Turnier kannst du kein Spiel abbrechen oder wiederholen und keinen Zug zurücknehmen.
suspended = Die Moderation hat dich gesperrt. Du kannst deshalb auf diesem Server nicht mit anderen spielen.
blocked = Ihr beide könnt nicht gegeneinander spielen.
opponent-left = Dein Gegner ist gegangen.
opponent-busy = Dein Gegner hat zu viele laufende Spiele, um noch eines zu beginnen.

no-such-game = Dieses Spiel gibt es nicht.
too-many-names = Ein Spiel hat zwei Namen.
bad-clock = Eine Uhr hat 1 bis 10.800 Sekunden und bis zu 180 Extra-Sekunden pro Zug.
bad-days = Ein langsames Spiel hat 1 bis { $most } Tage pro Zug und keine Uhr.
needs-friend = Für ein langsames Spiel oder eine Herausforderung muss der Gegner "friend" sein und kein Bot.
bad-level = Die Stufen des Computers gehen von 1 bis 10.
start-is-over = In dieser Stellung ist das Spiel schon vorbei.
too-many-games = Du hast { $most } laufende Spiele aus den letzten 24 Stunden. Beende eines, um ein neues zu beginnen.
bad-page = `before` muss die ID eines Spiels sein.
bad-utc-offset = `utc_offset` wird in Minuten angegeben, von -1440 bis 1440.
bad-host = Die Anfrage nennt keinen brauchbaren Host.
people-only = Die Gegnersuche ist für Menschen. Ein Bot wartet, bis er herausgefordert wird.

online-game = Ein Online-Spiel läuft auf dem Server, nicht auf einem Gerät.
diverged = Der Server hat andere Ereignisse zu diesem Spiel. Ruf sie zuerst ab.
bad-event = Ereignis { $number } dieses Spiels wird abgelehnt. { $cause }
impossible-event = Nichts, was man im Spiel tun kann, führt dazu.
bad-time = Sein Zeitpunkt liegt nicht zwischen den Jahren 1970 und 9999.
too-many-events = Ein Upload darf höchstens { $most } Ereignisse enthalten.
game-too-long = Ein Spiel darf höchstens { $most } Ereignisse haben.
bad-fact = Eine ID in einem Eintrag hat 1 bis { $most } ASCII-Zeichen und kein Leerzeichen.
bad-fact-field = Der Wert „{ $field }“ eines Eintrags liegt außerhalb seiner Grenzen.
too-many-facts = Der Server speichert pro Person höchstens { $most } Einträge zum Fortschritt.

name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
name-too-short = Dieser Name braucht mindestens { $least } Zeichen.
name-holds-null = Ein Name darf kein Nullzeichen enthalten.
name-holds-invisible = Dieser Name darf keine unsichtbaren Zeichen enthalten.
name-is-two-dots = Zwei Punkte können kein Name sein.
name-is-blank = Bitte gib einen Namen ein.
name-is-rude = Dieser Name könnte jemanden verletzen. Bitte wähle einen anderen.
name-taken = Dieser Name oder einer, der so aussieht, ist schon vergeben.
no-such-player = Hier spielt niemand unter diesem Namen.

not-signed-in = Beginne dafür als Gast oder melde dich an.
bad-token = Dieses Token ist unbekannt oder wurde gesperrt.
no-account = Melde dich dafür mit einem Konto an.
has-account = Du hast schon ein Konto.
account-keeps-name = Ein Konto behält seinen Namen.
bad-password = Ein Passwort braucht { $least } bis { $most } Zeichen.
guessable-password = Dieses Passwort ist zu leicht zu erraten. Nimm ein paar Wörter, die nur für dich zusammengehören.
wrong-password = Das Passwort ist falsch.
too-many-attempts = Zu viele falsche Passwörter. Versuch es in fünf Minuten wieder.

no-such-bot = So einen Bot gibt es nicht zum Herausfordern.
not-your-bot = Du hast keinen Bot mit diesem Namen.
bot-needs-friend = Um einen Bot herauszufordern, muss der Gegner "friend" sein.
bot-offline = Dieser Bot ist nicht online.
bot-busy = Dieser Bot spielt schon so viele Spiele, wie er kann. Versuch es bald wieder.
too-many-bots = Ein Konto darf höchstens { $most } Bots anlegen.
bots-only = Dafür brauchst du das Token eines Bots. Erstelle eines auf der Seite „Konto“.

no-such-tournament = Dieses Turnier gibt es nicht, oder es gehört zu einem Club, in dem du nicht bist.
bad-arena = Eine Arena hat 1 bis { $most } Minuten und keine Runden.
bad-swiss = Ein Turnier im Schweizer System hat 1 bis { $rounds } Runden mit bis zu { $pause } Sekunden Pause dazwischen und keine Minuten.
bad-extension = Eine Arena wird mit `minutes` verlängert, ein Turnier im Schweizer System mit `rounds`.
too-long = Ein Turnier darf höchstens { $minutes } Minuten oder { $rounds } Runden dauern.
too-many-tournaments = Du leitest schon { $most } Turniere, die noch nicht vorbei sind. Beende eines, um ein neues zu erstellen.
not-the-host = Das darf nur die Leitung.
tournament-not-started = Das Turnier hat noch nicht begonnen.
tournament-over = Das Turnier ist vorbei.
too-few-players = Ein Turnier im Schweizer System braucht mindestens zwei Spieler.
tournament-is-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
too-late = Dieses Turnier ist schon mehr als halb vorbei. Niemand kann mehr neu dazukommen.
removed = Die Leitung hat dich aus diesem Turnier entfernt.
no-bots = Dieses Turnier ist nur für Menschen.
no-such-entrant = Diese Person spielt in diesem Turnier nicht mit.
too-much-coming-and-going = Das wurde in diesem Turnier schon zu oft gemacht.
no-such-code = Dieser Code führt nirgendwohin. Prüfe jeden Buchstaben oder frag die Leitung, ob er noch gilt.
too-many-codes = Aus deinem Netzwerk wurden zu viele Codes probiert. Warte ein wenig oder nimm den Link der Leitung.
no-such-club = Diesen Club gibt es nicht, oder du bist dort nicht Mitglied.
no-such-member = Dieses Mitglied ist nicht in diesem Club.
host-stays = Wer einen Club leitet, kann ihn nicht verlassen und dort nicht den Platz eines Mitglieds übernehmen.
club-is-full = Dieser Club ist voll: Er hat { $most } Plätze.
too-many-clubs = Du kannst in höchstens { $most } Clubs sein.
too-many-tasks = Ein Club kann höchstens { $most } Lektionen und Rätsel als Aufgabe haben. Nimm erst eine Aufgabe weg.

bad-whom = Gib mit genau einem von `name`, `game` und `friend` an, wen du meinst.
that-is-you = Das bist du.
too-many-ties = Folgen und Blockieren geht bei höchstens { $most } Personen.
not-a-moderator = Das darf nur die Moderation.
bad-subject = Gib mit genau einem von `report` und `name` an, wen du meinst.
no-such-report = Diese Meldung gibt es nicht.
bad-push-address = Mitteilungen können nur an eine öffentliche HTTPS-Adresse gehen.
bad-push-keys = Die Schlüssel dieses Abonnements sind nicht lesbar.

game-and-moves = Gib entweder ein Spiel und eventuell eine Zugnummer an oder eine Startstellung und Züge.
game-in-progress = Der Coach hält sich aus einem Online-Spiel heraus, bis es vorbei ist.
past-the-end =
    { $moves ->
        [one] Dieses Spiel hat 1 Zug.
       *[other] Dieses Spiel hat { $moves } Züge.
    }
no-move = Es gibt keinen Zug zu beurteilen.
no-such-step = Diese Lektion oder diesen Schritt gibt es nicht.
no-such-puzzle = Dieses Rätsel gibt es nicht.
bad-puzzle-rating = Eine Wertung geht von 0 bis 4000, ihre Abweichung von 1 bis 500 und ihre Volatilität von 0,001 bis 1.
off-the-solution = Die bisherigen Züge sind nicht die der Lösung.
too-many-pasted = Ein Text darf höchstens { $most } Spiele enthalten.
no-book = Für das klassische Spiel gibt es kein Eröffnungsbuch.
book-needs-empty-board = Das Buch nimmt nur Züge ab dem leeren Brett an, keine andere Stellung.
too-many-moves = Ein Spiel hat höchstens { $most } Züge.

no-such-study = Diese Studie gibt es nicht. Vielleicht wurde sie gelöscht, oder das Gerät, auf dem sie entstand, hat sie noch nicht gesendet.
bad-study-id = Die ID einer Studie besteht aus 12 Buchstaben und Ziffern.
not-your-study = Eine Studie kann nur ändern, wer sie erstellt hat.
diverged-study = Die Studie hat sich seit dieser Version geändert. Ruf sie zuerst ab.
too-many-studies = Der Server speichert pro Person höchstens { $most } Studien. Lösch eine, um Platz zu schaffen.
too-large-a-study = Eine Studie darf höchstens { $most } Byte groß sein.
bad-chapter-count = Eine Studie hat 1 bis { $most } Kapitel.
bad-chapter = Kapitel { $number }: { $cause }
bad-chapter-move = Zug { $ply } ({ $move }) wird abgelehnt. { $cause }
move-follows-none = Kein Zug davor hat eine um eins kleinere Zugnummer.
move-is-repeated = Eine andere Variante geht aus derselben Stellung schon mit ihm weiter.
bad-glyph = Sein Symbol muss aus einem oder zwei der Zeichen ! und ? bestehen.
bad-comment = Ein Kommentar ist reiner Text mit höchstens { $most } Zeichen.
bad-arrows = Eine Stellung darf höchstens { $most } Pfeile haben, jeweils zwischen Feldern ihres Bretts.

no-such-address = Unter dieser Adresse gibt es nichts.
bad-method = Diese Adresse nimmt diese Methode nicht an.
not-a-websocket = Diese Adresse nimmt nur WebSockets an.
bad-origin = Diese Anfrage kam von einer anderen Website.
bad-json = Der Inhalt der Anfrage ist kein JSON-Objekt: { $cause }.
bad-field = Die Anfrage ist ungültig: { $cause }.
bad-query = Die Parameter der Adresse sind ungültig: { $cause }.
body-cut-off = Der Inhalt der Anfrage wurde abgeschnitten.
body-too-large = Der Inhalt der Anfrage darf höchstens { $most } Byte groß sein.
body-too-slow = Der Inhalt der Anfrage kam zu langsam an.
too-many-requests = Von deiner Adresse kommen zu viele Anfragen. Bitte warte einen Moment.

busy = Der Server hat sehr viel zu tun. Bitte versuch es gleich noch einmal.
unavailable = Der Server erreicht gerade seine Datenbank nicht. Dein Spiel ist sicher. Zeit, die im Spiel verloren geht, gibt es zurück.
disk-full = Der Speicher des Servers ist voll, deshalb wurde das nicht gespeichert. Sonst ist nichts verloren.
internal = Auf dem Server ist etwas schiefgegangen.
