you-failed = Impossible de charger tes progrès.
you-with-account = Tes progrès suivent ton compte.
you-without-account = Tes progrès sont gardés dans ce navigateur.
you-sign-in = Les garder dans un compte

you-opponents = Adversaires
you-opponents-summary =
    { $beaten ->
        [one] { $beaten } battu
       *[other] { $beaten } battus
    } sur 10 · { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur { $most }
you-to-opponents = Choisir

you-habits = Erreurs
you-habits-summary = Ce que le coach trouve dans tes parties
you-exercises =
    { $learned ->
        [0] { $open } à travailler
        [one] { $open } à travailler · 1 corrigée pour de bon
       *[other] { $open } à travailler · { $learned } corrigées pour de bon
    }
you-to-mistakes = Retenter
you-habits-too-few = Après le bilan de { $needed } parties, tu verras ici quels types d’erreurs deviennent plus rares.
you-habits-so-far = { $count } sur { $needed }
you-habits-none = Le coach n’a trouvé aucune erreur d’un type précis dans tes dernières parties.
you-habits-key = Tes { $half } dernières parties avec bilan, comparées aux { $half } précédentes.
you-habit-rarer = En baisse
you-habit-earlier = { $count } avant
you-habit-lately = { $count } depuis
you-habit =
    { $habit ->
        [sending] Envoyer dans la mauvaise grille
        [free_moves] Donner des coups libres
        [defence] Ne pas voir les menaces
        [chances] Rater tes occasions
        [lines] Oublier les lignes de grilles
        [safe_moves] Épuiser tes coups sûrs
        [traps] Oublier de tendre un piège
        [sacrifices] Jouer trop prudemment
       *[other] Autres erreurs
    }

you-puzzles = Énigmes
you-puzzles-summary = Ta cote après chaque énigme
you-to-puzzles = Résoudre
you-daily-streak = { $days } jours de suite
you-best-run = Meilleure série : { $run } de suite
you-no-puzzles = La courbe de ta cote apparaîtra ici après tes premières énigmes.
you-puzzles-earlier = Ta cote est de { $rating }.
you-online = En ligne
you-online-summary = Ta cote après chaque partie classée
you-to-profile = Ton profil
you-online-away = Ta cote en ligne sera ici dès que le serveur sera joignable.

you-games = Parties
you-games-summary = Les dernières que tu as jouées
you-to-games = Tout voir
you-record =
    Récemment : { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $drawn ->
        [one] { $drawn } nul
       *[other] { $drawn } nuls
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }
