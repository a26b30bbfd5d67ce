history-empty = Tes parties seront ici, à continuer ou à revoir.
history-failed = Impossible de charger les parties.
history-older-failed = Impossible de charger les parties plus anciennes.
history-older = Parties plus anciennes
history-resume = Continuer
history-replay = Revoir
history-playing =
    { $moves ->
        [0] En cours
        [one] En cours, 1 coup
       *[other] En cours, { $moves } coups
    }
history-waiting = En attente d’un adversaire
history-date = { DATETIME($date, dateStyle: "medium") }
history-terms-and-date = { $terms } · { $date }
