### German. The reader is a child, and is "du".
###
### Glossary
###
### board            Brett. One plays "im Brett" and sends "ins Brett"
### cell             Feld
### mark             Zeichen
### free move        freie Wahl ("freier Zug" would sound like an extra move)
### send             schicken
### point to         zeigen auf
### move             Zug, ziehen. "Your move" is "Du bist dran"
### game             Spiel (never Partie)
### the game's name  Ultimate Tic-Tac-Toe
### line             Reihe, in any direction. A line of play is a Variante
### two in a row     zwei in einer Reihe, or as a noun Zweierreihe
### take a board     holen
### finished, open   fertig, offen. "Decided" is entschieden
### block            blocken. A blocked line is versperrt, and a blocked player blockiert
### threat, fork     Drohung, Zwickmühle
### trap, sacrifice  Falle, Opfer
### force a win      den Sieg erzwingen
### position         Stellung
### draw             Unentschieden (never Remis)
### forfeit, abort   aufgeben, abbrechen
### take back        zurücknehmen. The button is "Zug zurück"
### rematch          Revanche
### hint             Tipp
### review, coach    Rückblick, Coach
### blunder          Patzer, then Fehler and Ungenauigkeit
### lesson, puzzle   Lektion, Rätsel
### streak           Serie. A series of games is a Spielserie
### rating, rated    Wertung, gewertet
### level            Stufe
### study            Studie
### record           Protokoll
### spelling         Schreibweise
### account          Konto, with registrieren, anmelden and abmelden
### quick pairing    Gegnersuche
### Swiss            Schweizer System
### challenge        Herausforderung. The button is "Duell"
### standings        Tabelle. The leaderboard is the Rangliste
### wall             Anzeigetafel
### host, moderator  die Leitung, die Moderation
### opponent, player Gegner, Spieler. They name a role, so no "er" stands for them
###
### A name takes no article, genitive or pronoun. Quotes are „so“. A no-break space stands before
### %, … and a unit.

language-name = Deutsch
language-direction = ltr
language-gap = { " " }
