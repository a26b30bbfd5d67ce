people-failed = Impossible de charger tes amis.
people-followed = Les personnes que tu suis
people-no-friends = Personne pour l’instant. Suis un compte grâce à son nom, ou n’importe quel adversaire depuis le menu sous votre partie.
people-account-name = Nom d’un compte
people-follow = Suivre
people-following = Dans tes amis
people-challenged = a reçu ton défi
people-unfollow = Ne plus suivre
people-online = En ligne
people-offline = Hors ligne
people-score =
    Tu as { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
people-more = Plus d’options pour { $name }

people-challenges = Défis reçus
people-answer = Répondre
people-answer-named = Répondre à { $name }
people-challenge = Défier
people-challenge-named = Défier { $name }
people-pace = Minutes + secondes par coup, ou jours par coup
people-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
people-send-challenge = Envoyer le défi

people-phrase =
    { $phrase ->
        [good_luck] Bonne chance
        [nice_move] Joli coup
        [oops] Oups
       *[thanks] Merci
        [good_game] Belle partie
        [well_played] Bien joué
    }
people-says = { $name } : « { $words } »
people-you-said = Tu as dit « { $words } »

people-notices = Me prévenir quand c’est à moi
people-notices-detail = Une notification sur cet appareil, pour toutes tes parties lentes.
people-notices-asking = On demande à ton navigateur…
people-notices-denied = Ce navigateur refuse les notifications de ce site. Tu peux changer cela dans ses réglages pour ce site.
people-no-notices = Ce navigateur ne peut pas recevoir de notifications. Le titre de l’onglet et l’icône de l’appli montrent quand c’est à toi.

people-block = Bloquer
people-block-detail = Vous ne jouerez jamais ensemble, sauf en tournoi.
people-blocked = Tu as bloqué { $name }. Tu peux changer d’avis dans « Amis ».
people-blocked-title = Profils bloqués
people-is-blocked = Profil bloqué
people-unblock = Débloquer
people-unblock-named = Débloquer { $name }
people-report = Signaler à la modération
people-complaint =
    { $reason ->
        [name] Nom grossier
        [cheating] Triche
       *[conduct] Mauvaise conduite
    }
people-reported = Merci. Ton signalement est transmis à la modération.
