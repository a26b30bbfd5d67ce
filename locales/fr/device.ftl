device-not-loaded = Un morceau de Ninefold n’est pas encore arrivé. Il arrivera dès qu’il y aura du réseau.
device-unreadable-game = Impossible de lire cette partie dans le stockage de ce navigateur. Elle est mise de côté, pas supprimée.

device-title-unsaved = Pas enregistré ici
device-detail-unsaved = Stockage plein ou coupé
device-title-wiped = Stockage effacé
device-detail-wiped = Vois ce qui reste
device-title-unreadable = Données à l’écart
device-detail-unreadable = Lecture impossible
device-title-refused = Envoi refusé
device-detail-refused = La partie reste ici
device-title-forked = 2 suites gardées
device-detail-forked = Vois Mes parties

device-fetching = Le moteur arrive
device-fetching-detail = 1 Mo, une seule fois
