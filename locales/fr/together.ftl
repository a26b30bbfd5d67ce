together-title = Jouer ensemble
together-summary = En classe, en club ou entre amis. Personne n’a besoin de compte.

together-have-code = Tu as un code ?
together-code-detail = Tape le code d’un tournoi ou d’un club, ou ton code personnel.
together-code = Code
together-code-example = KTW 482
together-go = OK
together-code-failed = Impossible de vérifier le code.
together-scan-or-type = Scanne ceci, ou va sur { $address } et tape
together-link = Lien

together-welcome = On t’invite à rejoindre ce club.
together-welcome-back = Cette place est à { $name }. La prendre ici la retire de tout autre appareil.
together-name-seen = Seuls les membres du club voient ton nom.
together-name-made-up = Tu reçois un nom inventé, comme Koala Agile.
together-join-club = Rejoindre le club
together-take-place = C’est moi
together-been-before = Déjà membre sur un autre appareil ? Tape ton code personnel pour garder tes points.

together-clubs = Clubs
together-clubs-detail = Un groupe qui se retrouve souvent, avec un classement de la saison et des exercices.
together-clubs-failed = Impossible de charger tes clubs.
together-host = Hôte
together-member = Membre
together-found-club = Créer un club
together-found = Créer le club
together-club-name = Nom du club
together-club-example = Club de maths
together-host-name = Ton nom dans le club
together-made-up-names = Noms inventés
together-made-up-names-detail = Les joueurs reçoivent un nom comme Koala Agile, et n’en tapent aucun.

together-tournaments = Tournois
together-tournaments-detail = Les joueurs s’inscrivent sur leur téléphone, et la page s’occupe des rencontres et des scores.
together-tournaments-failed = Impossible de charger tes tournois.
together-host-tournament = Organiser un tournoi
together-event =
    { $status ->
        [waiting] Commence bientôt
        [playing] En cours
       *[over]
            { DATETIME($date, day: "numeric", month: "long") }{ $rank ->
                [0] {""}
                [1] , 1re place
               *[other] , { $rank }e place
            }
    }
together-open = Ouvrir
together-open-named = Ouvrir « { $name } »

together-friends = Amis
together-friends-detail = Vois qui est en ligne, et lance un défi : une partie rapide, ou sur plusieurs jours.
together-to-friends = Tes amis

together-rank = N°
together-name = Nom
together-points = Points
together-print = Imprimer
together-change = Modifier { $name }
together-new-name = Nouveau nom
together-make-up-name = En inventer un
together-rename = Renommer
together-remove = Retirer
together-remove-question = Retirer { $name } ?
