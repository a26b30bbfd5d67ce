openings-title = Ouvertures
openings-back-to-review = Retour au bilan
openings-rules = Règles
openings-failed = Impossible de charger le répertoire d’ouvertures.
openings-from-the-start = Partir du premier coup
openings-first-move = Le premier coup
openings-estimates = Les chances de { $mark }, estimées par le moteur.
openings-beyond = Cette position sort du répertoire.
openings-analyse = Analyser cette position

openings-unknown = Hors répertoire
openings-on-server =
    { $games ->
        [one] { $games } partie ici
       *[other] { $games } parties ici
    }
openings-made =
    { $won ->
        [0] Tu l’as joué { $games }×
        [one] Joué { $games }×, 1 victoire
       *[other] Joué { $games }×, { $won } victoires
    }
openings-met =
    { $won ->
        [0] Tu l’as affronté { $games }×
        [one] Affronté { $games }×, 1 victoire
       *[other] Affronté { $games }×, { $won } victoires
    }
