lobby-invite = Invite quelqu’un
lobby-invite-detail = Envoie ce lien, ou fais scanner le code. La partie commence dès que ton adversaire la rejoint.
lobby-only-here = Ce lien ne marche que sur cet ordinateur. Pour inviter un téléphone à proximité, lance Ninefold avec --lan.
lobby-link = Lien vers cette partie
lobby-link-failed = Impossible de charger le lien.
lobby-qr = QR code du lien
lobby-copy = Copier le lien
lobby-share = Partager

lobby-invites = { $name } t’invite à jouer
lobby-host-is-guest = Cette personne joue en mode invité, sans compte.
lobby-join = Rejoindre la partie

lobby-challenged = On attend { $name }
lobby-challenged-detail = Ton adversaire voit ton défi partout dans Ninefold. Tu peux aller ailleurs en attendant : on te préviendra si le défi est accepté.
lobby-declined = { $name } a refusé le défi.
lobby-withdrawn = Le défi a été retiré.
lobby-block = Refuser et bloquer

lobby-searching = Recherche d’un adversaire
lobby-searching-detail = Tu joueras contre la prochaine personne qui choisit le même jeu et le même chrono.
lobby-nobody = Personne d’autre ne cherche ce jeu pour l’instant. Tu peux attendre encore, ou jouer contre l’ordinateur.
lobby-search-cut = La recherche s’arrête après dix secondes sans connexion.
lobby-play-computer = Affronter l’ordi
lobby-search-ended = La recherche est arrêtée
lobby-search-ended-detail = Elle a été annulée, ou ta connexion a été coupée plus de dix secondes.
lobby-search-again = Chercher encore

lobby-closed = Cette partie a été annulée
lobby-closed-detail = Elle s’est arrêtée avant l’arrivée d’un deuxième joueur.
