paste-title = Colle ce que tu veux
paste-intro = Une partie ou une position de n’importe quel site ou programme, dans n’importe quelle notation. Ou dépose ici des fichiers de 1 Mo au plus chacun.
paste-box = Une partie ou une position
paste-example =
    1. 5-5 5-1 2. 1-4 4-7

    e5 d6 a8 a4

    C/C C/NW NW/W W/SW
paste-spelling = Notation
paste-spelling-any = Automatique
paste-spelling-record = Ninefold : 5-3
paste-spelling-algebraic = Algébrique : f6
paste-spelling-letters = Lettres : ec
paste-spelling-compass = Boussole : C/NE
paste-spelling-codingame = CodinGame : 3 5
paste-spelling-index = Index : X38
paste-any-rules = Selon le texte
paste-choose-file = Choisir un fichier
paste-read = Lire

paste-text-failed = Impossible de lire ce texte
paste-file-failed = Impossible de lire « { $file } »
paste-too-large = Cela dépasse 1 Mo. Prends-en un morceau, ou utilise la commande « ninefold convert ».
paste-not-opened = Le navigateur n’a pas pu l’ouvrir. C’est peut-être un dossier.
paste-too-many-files = Cela fait { $count } fichiers. Prends-en au plus { $most } à la fois.
paste-left-out =
    { $count ->
        [one] { $count } partie n’a pas pu être lue.
       *[other] { $count } parties n’ont pas pu être lues.
    }
paste-more-left-out = Et { $count } de plus.

paste-found-links =
    { $count ->
        [one] { $count } lien trouvé vers une partie
       *[other] { $count } liens trouvés vers des parties
    }
paste-open-link = Ouvrir la partie de la ligne { $line }
paste-more-links =
    { $count ->
        [one] Il y a encore { $count } lien. Colle-le tout seul pour l’ouvrir.
       *[other] Il y a encore { $count } liens. Colles-en moins à la fois pour les ouvrir.
    }
paste-found-games =
    { $count ->
        [one] { $count } partie trouvée
       *[other] { $count } parties trouvées
    }
paste-found-games-in-file =
    { $count ->
        [one] { $count } partie trouvée dans « { $file } »
       *[other] { $count } parties trouvées dans « { $file } »
    }
paste-found-positions =
    { $count ->
        [one] { $count } position trouvée
       *[other] { $count } positions trouvées
    }
paste-found-positions-in-file =
    { $count ->
        [one] { $count } position trouvée dans « { $file } »
       *[other] { $count } positions trouvées dans « { $file } »
    }
paste-game = Une partie
paste-position = Une position
paste-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
paste-result =
    { $result ->
        [x] X a gagné
        [o] O a gagné
       *[draw] match nul
    }
paste-more = Voir plus
