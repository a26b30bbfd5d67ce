data-state = Cet appareil
data-away =
    Le serveur est injoignable : voici seulement les parties de cet appareil. { $unsent ->
        [0] Les autres s’afficheront à son retour.
        [one] L’une d’elles lui sera envoyée à son retour.
       *[other] { $unsent } d’entre elles lui seront envoyées à son retour.
    }
data-forked = Une partie a continué autrement sur un autre appareil. Les deux suites sont gardées, comme deux parties différentes.
data-wiped = Le stockage de ce navigateur a été effacé. Ce que tu as joué depuis l’ouverture de cette page est gardé. Ce qui est plus ancien et n’était que sur cet appareil est perdu.
data-unsaved = Le stockage de ce navigateur est plein ou désactivé. Tu peux continuer à jouer, mais les parties et les progrès qui ne sont pas arrivés au serveur seront perdus quand tu fermeras cette page.
data-unsaved-static = Le stockage de ce navigateur est plein ou désactivé. Tu peux continuer à jouer, mais tes nouvelles parties et tes nouveaux progrès seront perdus quand tu fermeras cette page, sauf si tu les enregistres dans un fichier.
data-unreadable =
    { $count ->
        [one] { $count } élément enregistré est illisible. Il est mis de côté, et sera inclus quand tu enregistreras un fichier.
       *[other] { $count } éléments enregistrés sont illisibles. Ils sont mis de côté, et seront inclus quand tu enregistreras un fichier.
    }
data-refused = Le serveur a refusé une partie : elle n’est donc que sur cet appareil. { $cause }
data-open-game = Ouvrir la partie

data-title = Tes données
data-detail = Les parties, études, leçons, énigmes et réglages de cet appareil, dans un seul fichier. Charger un fichier complète ce qui est déjà là.
data-detail-static = Tes parties, études, leçons, énigmes et réglages ne sont que dans ce navigateur. Enregistre-les pour les mettre à l’abri ou les emporter ailleurs. Charger un fichier complète ce qui est déjà là.
data-save = Enregistrer un fichier
data-load = Charger un fichier
data-loaded =
    { $loaded ->
        [0] Tes progrès et tes réglages sont chargés.
        [one] 1 partie est chargée, avec tes progrès et tes réglages.
       *[other] { $loaded } parties sont chargées, avec tes progrès et tes réglages.
    }
data-loaded-with-studies = Parties chargées : { $loaded }. Études chargées : { $studies }. Tes progrès et tes réglages le sont aussi.
data-loaded-some = Parties chargées : { $loaded }. Éléments ignorés : { $refused }. { $cause }
data-too-large = Ce fichier est trop gros. Il peut faire { $most } Mo au plus.
data-too-new = Ce fichier vient d’une version plus récente de Ninefold.
data-foreign = Ce fichier n’a pas été créé par « Enregistrer un fichier », ou il est incomplet. Pour lire le texte d’une partie, choisis « Coller » dans « Analyser ».
