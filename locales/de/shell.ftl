shell-name = Ninefold
shell-title = { $screen } · Ninefold
shell-title-count = ({ $count }) { $title }
shell-title-cue = ● { $call }

shell-sections = Bereiche
shell-play = Spielen
shell-learn = Lernen
shell-puzzles = Rätsel
shell-analyse = Analyse
shell-you = Du
shell-my-games = Meine Spiele
shell-account = Konto
shell-rules = Regeln

shell-close = Schließen
shell-cancel = Abbrechen
shell-copied = Link kopiert
shell-copy-by-hand = Der Text ist markiert: Kopiere ihn von dort.
shell-to-start = Spiel starten

shell-loading = Lädt …
shell-try-again = Neuer Versuch
shell-unreachable = Der Server ist gerade nicht erreichbar.
shell-no-server = Diese Website braucht WebAssembly. Das ist in diesem Browser ausgeschaltet.
shell-failed = Etwas ist schiefgegangen. Bitte versuch es noch einmal.
shell-screen-failed = Diese Seite ließ sich nicht laden.
shell-screen-failed-detail = Vielleicht ist die Verbindung weg, oder Ninefold wurde aktualisiert.
shell-not-found = Hier ist nichts
shell-not-found-detail = Diese Adresse führt nirgendwohin. Vielleicht hat sie einen Tippfehler oder ist unvollständig.

settings-title = Einstellungen
settings-language = Sprache
settings-language-failed = Diese Sprache ließ sich nicht laden. Beim ersten Mal braucht sie eine Verbindung.
settings-theme = Design
settings-theme-auto = Automatisch
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-confirm-taps = Zum Ziehen zweimal tippen
settings-confirm-taps-detail = Auf dem Touchscreen zeigt das erste Tippen den Zug, das zweite spielt ihn.
settings-effects = Töne
settings-effects-volume = Lautstärke der Töne
