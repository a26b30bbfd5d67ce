notation-line = Ligne { $line }. { $why }
notation-line-other-rules = Ligne { $line }. { $why } Si les règles étaient { $rules }, écris [Rules "{ $rules }"] au-dessus des coups.
notation-ambiguous =
    La ligne { $line } peut se lire de deux façons : en notation { $oneKind ->
       *[ultimate] « { notation-spelling-one } »
        [classic] « { notation-spelling-one } » du morpion classique
    } ({ $oneMoves }), ou en notation { $otherKind ->
       *[ultimate] « { notation-spelling-other } »
        [classic] « { notation-spelling-other } » du morpion classique
    } ({ $otherMoves }). Choisis une notation.
# The same words as paste-spelling-* in paste.ftl.
notation-spelling-one =
    { $one ->
       *[record] Ninefold
        [algebraic] Algébrique
        [letters] Lettres
        [compass] Boussole
        [codingame] CodinGame
        [index] Index
    }
notation-spelling-other =
    { $other ->
       *[record] Ninefold
        [algebraic] Algébrique
        [letters] Lettres
        [compass] Boussole
        [codingame] CodinGame
        [index] Index
    }
notation-empty = Ce texte ne contient ni partie ni position.
notation-io = { $cause }

notation-line-too-long = Une ligne peut contenir jusqu’à { $megabytes } Mo.
notation-unclosed-comment = Un commentaire s’ouvre par { "{" } et ne se ferme jamais.
notation-unclosed-tag = Une balise s’ouvre par [ et ne se ferme jamais.
notation-too-many-tags = Une partie peut avoir jusqu’à { $most } balises.
notation-repeated-tag = La balise { $name } apparaît deux fois.
notation-bad-rules = Rules ne peut pas valoir { $value } : choisis standard, most-boards, open-boards ou classic.
notation-bad-first = First ne peut pas valoir { $value } : choisis x ou o.
notation-bad-result = Result ne peut pas valoir { $value } : choisis 1-0, 0-1, ½-½ ou *.

notation-unclosed-side-line = Une variante s’ouvre par ( et ne se ferme jamais.
notation-side-line-without-move = Une variante doit suivre le coup qu’elle remplace.
notation-side-lines-too-deep = Les variantes peuvent s’imbriquer sur { $most } niveaux au plus.
notation-notes-too-long = Une partie peut contenir jusqu’à { $megabytes } Mo de commentaires et de variantes.
notation-in-side-line = { $why } C’est dans une variante.
notation-stored-game = Ce lien ne contient que l’identifiant d’une partie, pas ses coups. Ouvre-le, choisis « Télécharger la partie », puis utilise ce fichier.
notation-stored-study = Ce lien mène à une étude. Ouvre-le dans un navigateur, où « Étude » permet de la télécharger en texte.

notation-wrong-digit-count = Ce n’est pas une position : il faut { $expected } chiffres, et non { $found }.
notation-wrong-result-digit = Position impossible : son dernier chiffre n’est pas le résultat visible sur la grille.
notation-wrong-big-board = Position impossible : la grande grille ne correspond pas aux symboles.
notation-bad-drawing = Une grille dessinée doit avoir trois rangées de trois cases, ou neuf rangées de neuf. Mets un point dans chaque case vide.

notation-no-move = Il n’y a pas de coup ici.
notation-text-after-game = La partie est terminée, et ceci n’est pas le début d’une autre.
notation-rest-of-bad-game = C’est peut-être la suite de la partie du dessus : ce passage est donc ignoré.
notation-missing-moves = Les numéros commencent à { $number } : il manque donc des coups.
notation-wrong-mark =
    { $turn ->
       *[x] Le coup { $ply } doit être joué par X.
        [o] Le coup { $ply } doit être joué par O.
    }
notation-not-a-move = Le coup { $ply }, { $word }, n’est pas un coup comme { $example }.
notation-illegal-move = Le coup { $ply } ({ $word }) est interdit. { $why }

notation-result-contradicts-tag = Ce résultat n’est pas celui de la balise Result.
notation-result-contradicts-board =
    Le résultat annonce { $stated ->
        [x] une victoire pour X
        [o] une victoire pour O
       *[draw] un match nul
    }, mais la grille montre { $actual ->
        [x] une victoire pour X
        [o] une victoire pour O
       *[draw] un match nul
    }.
