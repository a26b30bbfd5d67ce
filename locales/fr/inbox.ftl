inbox-label = Notification
inbox-dismiss = Fermer

inbox-title =
    { $kind ->
        [friend] { $name } a accepté
        [paired] Adversaire trouvé
       *[turn] À toi de jouer
        [draw] Match nul proposé
        [takeback] Reprise demandée
        [rematch] Revanche proposée
        [won] Tu as gagné
        [lost] Tu as perdu
        [drawn] Match nul
        [aborted] Partie annulée
        [declined] Défi refusé
    }
inbox-against = Contre { $name }
inbox-by = Par { $name }
inbox-begun = C’est parti
inbox-due =
    { $seconds ->
        [0] Joue ou tu perds
       *[other] { $seconds } s pour jouer
    }
inbox-claim = Risque de défaite

inbox-challenge = Un défi
inbox-from = Lancé par { $name }

inbox-to-club = Retour au club
inbox-to-club-detail = Pour la suite

inbox-seeking = Recherche
inbox-seeking-detail = Encore personne
inbox-cancel-seek = Annuler la recherche

inbox-cut-game = Ta partie continue
inbox-cut-seek = Recherche coupée
inbox-seek-lost = Recherche arrêtée
inbox-seek-lost-detail = Faute de réseau

inbox-signed-out = Compte déconnecté
inbox-sign-in = Reconnecte-toi
inbox-suspended = Accès suspendu
inbox-suspended-detail = Au jeu en ligne
