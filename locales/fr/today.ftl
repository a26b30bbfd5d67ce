today-title = Aujourd’hui
today-new-game = Nouvelle partie
today-streak =
    { $days ->
        [0] Lance une série quand tu veux
        [one] Déjà 1 jour
       *[other] { $days } jours de suite
    }

today-verb-resume = Continuer
today-verb-review = Bilan
today-verb-open = Ouvrir
today-verb-read = Lire
today-verb-play = Jouer
today-verb-solve = Résoudre
today-verb-retry = Retenter

today-games = Tes parties
today-resume = Retour à ta partie
today-also = Aussi en cours
today-last-game = Ta dernière partie
today-ended = En ton absence
today-your-move = À toi de jouer
today-their-move = À { $name } de jouer
today-waiting = En attente d’un adversaire
today-against = Contre { $name }
today-between = { $first } et { $second }
today-challenge = Un défi lancé par
today-tournament = Ton tournoi
today-tournament-status =
    { $status ->
        [waiting] Commence bientôt
       *[playing] En cours
    }
today-cut = Pas de connexion
today-cut-title = Des parties en ligne attendent
today-cut-detail = Tu les verras au retour du réseau
today-no-game = Avant ta première partie
today-rules = Comment jouer
today-rules-detail = Les règles en une minute

today-opponent-unknown = Prochain adversaire
today-opponent = Prochain adversaire, niveau { $level }
today-all-stars = Tu as toutes les étoiles
today-play-opponent = Affronter { $name }

today-date = { DATETIME($date, weekday: "long", day: "numeric", month: "long") }
today-puzzle = Énigme du jour
today-solved = Réussie

today-mistakes-label = Dans tes propres parties
today-mistakes =
    { $count ->
        [one] { $count } erreur à corriger
       *[other] { $count } erreurs à corriger
    }
today-mistakes-detail =
    { $habit ->
        [sending] Surtout où envoyer l’adversaire
        [free_moves] Surtout les coups libres
        [defence] Surtout la défense
        [chances] Surtout des occasions à saisir
        [lines] Surtout les lignes de grilles
        [safe_moves] Surtout les coups sûrs
        [traps] Surtout des pièges à tendre
        [sacrifices] Surtout des coups trop prudents
       *[other] Trouve un meilleur coup
    }
today-mistakes-done = Fini pour aujourd’hui
today-mistakes-done-detail = Il y en a d’autres, si ça te dit
