game-title = { $first } gegen { $second }
game-title-your-move = ● Du bist dran
game-load-failed = Das Spiel ließ sich nicht laden.

status-to-move =
    { $who ->
        [you] Du bist dran
       *[other] { $name } ist dran
    }
status-to-move-in =
    { $who ->
        [you] Du bist dran: Brett { $place }
       *[other] { $name } zieht: Brett { $place }
    }
status-to-move-anywhere =
    { $who ->
        [you] Du bist dran: freie Wahl
       *[other] { $name } zieht: freie Wahl
    }
status-thinking = { $name } überlegt
status-sending = Dein Zug wird gesendet …
status-past =
    { $ply ->
        [0] Vor dem ersten Zug
       *[other] Zug { $ply } von { $plies }
    }
status-timer = Spielzeit
status-spoken = { $sentence }.

status-opening =
    { $who ->
        [you] Du spielst { $mark } und fängst an
       *[other] { $name } spielt { $mark } und fängt an
    }
status-played =
    { $who ->
        [you] Du hast { $move } gespielt
       *[other] { $name } hat { $move } gespielt
    }
status-won-board =
    { $who ->
        [you] Du holst Brett { $place } ({ $move })
       *[other] { $name } holt Brett { $place } ({ $move })
    }
status-filled-board =
    { $who ->
        [you] Du füllst Brett { $place } ({ $move })
       *[other] { $name } füllt Brett { $place } ({ $move })
    }
status-sends =
    { $who ->
        [you] { $move } schickt dich ins Brett { $place }
       *[other] { $move } schickt { $name } ins Brett { $place }
    }
status-frees =
    { $who ->
        [you] { $move } gibt dir freie Wahl
       *[other] { $move } gibt { $name } freie Wahl
    }
status-ends = { $move } beendet das Spiel

status-not-your-turn = Warte, bis du dran bist
status-seat-moved = Dein Platz ist jetzt auf einem anderen Gerät.
status-watching = Du schaust bei diesem Spiel zu
status-move-pending = Der letzte Zug wird noch gesendet
status-hours-left =
    { $hours ->
        [one] Weniger als 1 Stunde
       *[other] Noch { $hours } Stunden
    }
status-days-left = Noch { $days } Tage
status-first-move-due =
    { $seconds ->
        [one] Noch { $seconds } Sekunde für den ersten Zug
       *[other] Noch { $seconds } Sekunden für den ersten Zug
    }

result-won =
    { $who ->
        [you] Du gewinnst!
       *[other] { $name } gewinnt!
    }
result-beat = Du hast { $name } besiegt!
result-lost = { $name } gewinnt
result-draw = Unentschieden
result-declined = Nicht angenommen
result-aborted = Spiel abgebrochen

ending-line =
    { $rules ->
        [classic] Drei in einer Reihe
       *[other] Drei Bretter in einer Reihe
    }
ending-full =
    { $rules ->
        [classic] Das Brett ist voll
       *[other] Alle Bretter entschieden, keine Reihe
    }
ending-boards = Nach Brettern { $most } zu { $fewest }
ending-dead = Es war keine Reihe mehr möglich
ending-agreement = Beide waren sich einig
ending-aborted = Es zählt für niemanden
ending-forfeit =
    { $who ->
        [you] Du hast aufgegeben
       *[other] { $name } hat aufgegeben
    }
ending-time =
    { $who ->
        [you] Deine Zeit ist abgelaufen
       *[other] Für { $name } ist die Zeit abgelaufen
    }
ending-missed =
    { $who ->
        [you] Du hast den ersten Zug verpasst
       *[other] { $name } ist nicht gekommen
    }
ending-left =
    { $who ->
        [you] Du hast das Spiel verlassen
       *[other] { $name } hat das Spiel verlassen
    }

seat-list = Spieler
seat-open = Freier Platz
seat-you = Du
seat-player = Spieler { $number }
seat-bot = Bot
seat-guest = Gast
seat-former = Gelöschtes Konto
seat-provisional = { $rating }?
seat-boards =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }
seat-wins =
    { $count ->
        [one] { $figure } Sieg
       *[other] { $figure } Siege
    }
seat-connected = Verbunden
seat-away = Fehlt
seat-clock =
    { $who ->
        [you] Deine Uhr
       *[other] Uhr von { $name }
    }

toss-question = Wer fängt an?
toss-dealt =
    { $who ->
        [you] Du spielst { $mark }
       *[other] { $name } spielt { $mark }
    }
toss-first =
    { $who ->
        [you] Du fängst an
       *[other] { $name } fängt an
    }
toss-skip = Tippe zum Starten

action-hint = Tipp
action-show-move = Zug zeigen
action-review = Rückblick
action-take-back = Zug zurück
action-draw = Unentschieden
action-abort = Abbrechen
action-forfeit = Aufgeben
action-forfeit-question = Willst du aufgeben?
action-forfeit-detail = Das Spiel endet und zählt als Sieg für { $winner }.
action-forfeit-who = Wer gibt auf?
action-forfeit-who-detail = Das Spiel endet und zählt als Sieg für die andere Seite.
action-new-game = Neues Spiel
action-new-game-short = Neues Spiel
action-new-game-question = Neues Spiel starten?
action-new-game-detail = Dieses ist noch nicht zu Ende. Es wird abgebrochen und zählt für niemanden.
action-home = Startseite
action-download = Protokoll herunterladen

sheet-title = Ergebnis
sheet-score = { $first } : { $second }
sheet-boards = Bretter
sheet-moves =
    { $count ->
        [one] Zug
       *[other] Züge
    }
sheet-star =
    { $star ->
       *[win] Sieg
        [unaided] Ohne Hilfe
        [second] Gegner beginnt
    }
sheet-star-earned = Stern verdient
sheet-star-open = Stern fehlt noch
sheet-review-title = Wie lief es?
sheet-review-detail = Schau es dir mit dem Coach an.
sheet-own-best = Dein bester Moment
sheet-best = Der beste Moment
sheet-play-next = Gegen { $opponent }
sheet-play-again = Noch ein Spiel
sheet-try-again = Neuer Versuch
sheet-standings =
    { $seconds ->
        [0] Zur Tabelle
       *[other] Zur Tabelle ({ $seconds })
    }
sheet-rematch = Revanche
sheet-next-game = Nächstes Spiel
sheet-opponents = Gegner

newcomer-title = Anleitung
newcomer-skip = Hilfe aus
newcomer-your-cell = Dein Feld bestimmt das Brett
newcomer-your-cell-detail = Ein Feld { $place } schickt den Gegner ins Brett { $place }.
newcomer-their-cell = Der Gegner wählt dein Brett
newcomer-their-cell-detail = Das war ein Feld { $place }, also spielst du im Brett { $place }.
newcomer-goal = Drei in einer Reihe: dein Brett
newcomer-goal-detail = Drei Bretter in einer Reihe gewinnen das Spiel.
newcomer-your-free-move = Du hast freie Wahl
newcomer-your-free-move-detail = Das Zielbrett ist schon fertig. Also darfst du überall spielen.
newcomer-their-free-move = Dein Gegner hatte freie Wahl
newcomer-their-free-move-detail = Dein Zielbrett war fertig. So durfte der Gegner überall spielen.

series-game = Spiel
series-opponent = Gegner
series-person = Mensch
series-computer = Computer
series-locked = Gesperrt
series-locked-detail = Ab Spielbeginn gesperrt
series-names = Namen ändern
series-names-save = Speichern
series-score-kept = Je zwei Spieler haben ihren eigenen Spielstand. Der bisherige bleibt für die beiden gespeichert.
series-title = Spielserie
series-draws = { $count } Unentschieden
series-clear = Löschen
series-clear-question = Spielstand löschen?
series-clear-detail = Die Siege und Unentschieden dieser beiden werden auf null gesetzt.

cut-reconnecting = Verbindet neu …
cut-unsent = Dein Zug ist nicht gesendet.
cut-kept = Er bleibt gespeichert.
cut-safe = Dein Spiel ist sicher.
cut-own-clock = Deine Uhr läuft.
cut-clocks = Die Uhren laufen weiter.
cut-claim =
    { $seconds ->
        [0] Vielleicht kann { $name } schon den Sieg fordern.
       *[other] { $name } kann in { $seconds } s den Sieg fordern.
    }
cut-lose =
    { $seconds ->
        [0] Die Zeit für den ersten Zug ist um.
       *[other] In { $seconds } s verlierst du das Spiel.
    }
cut-abort =
    { $seconds ->
        [0] Die Zeit für den ersten Zug ist um.
       *[other] In { $seconds } s wird das Spiel abgebrochen.
    }
cut-database = Der Server kann deinen Zug noch nicht speichern. Verlorene Zeit bekommst du zurück.

prompt-their-offer =
    { $kind ->
       *[draw] { $name } bietet ein Unentschieden an
        [takeback] { $name } will den Zug zurücknehmen
        [rematch] { $name } will eine Revanche
    }
prompt-own-offer =
    { $kind ->
       *[draw] Du bietest ein Unentschieden an
        [takeback] Du willst den Zug zurücknehmen
        [rematch] Du bietest eine Revanche an
    }
prompt-declined =
    { $kind ->
       *[draw] { $name } lehnt das Unentschieden ab.
        [takeback] { $name } lehnt das Zurücknehmen ab.
        [rematch] { $name } lehnt die Revanche ab.
    }
prompt-accept = Ja
prompt-decline = Nein
prompt-withdraw = Doch nicht
prompt-away = { $name } ist nicht da.
prompt-claim-in = In { $seconds } s kannst du den Sieg fordern.
prompt-left = { $name } ist gegangen
prompt-claim = Sieg fordern
prompt-dead = Keine Reihe mehr möglich
prompt-call-draw = Unentschieden
prompt-play-on = Weiter
