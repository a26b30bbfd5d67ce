studies-title = Mes études
studies-study = Étude
studies-untitled = Étude sans titre
studies-copy-name = { $name } (copie)
studies-size =
    { $chapters ->
        [one] { $chapters } chapitre
       *[other] { $chapters } chapitres
    } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

studies-new = Nouvelle analyse
studies-none = Tu n’as pas encore d’étude. Sur l’écran d’analyse, choisis « Étude » pour donner un nom à tes variantes et à tes commentaires, et les garder ici.
studies-more = Voir plus
studies-list-failed = Impossible de charger tes études.
studies-sign-in = Connecte-toi pour retrouver tes études sur tes autres appareils.
studies-only-here = Tes études ne sont que dans ce navigateur. Pour les mettre à l’abri, choisis « Enregistrer un fichier » dans « Mes parties ».
studies-drafts = Encore sans nom
studies-drafts-detail = Cet appareil garde tes { $most } dernières analyses qui ont des variantes ou des notes.
studies-drafts-until-signed-out = La déconnexion les efface.
studies-delete-named = Supprimer « { $name } »

studies-keep = Garder comme étude
studies-keep-detail = Une étude a un nom et des chapitres, et reste dans « Mes études ».
studies-name = Nom
studies-save = Enregistrer
studies-kept = Elle est enregistrée dans « Mes études ».
studies-someone-elses = « { $name } » est l’étude de quelqu’un d’autre. Tu peux y essayer des coups, et modifier ta propre copie.
studies-only-trying = Ici, tes coups ne sont pas gardés. Pour les garder, choisis « Étude » et enregistre une copie.
studies-save-copy = Enregistrer une copie
studies-download = Télécharger en texte
studies-delete = Supprimer l’étude
studies-delete-question = Supprimer « { $name } » ?
studies-delete-detail = Tous ses coups et ses commentaires disparaissent, et ses liens ne marcheront plus. C’est définitif.
studies-engine = Les valeurs du moteur
studies-engine-detail = Sur les cases, dans chaque position

studies-chapters = Chapitres
studies-chapter = Chapitre { $number }
studies-chapter-name = Nom du chapitre { $number }
studies-move-chapter = Monter le chapitre { $number }
studies-delete-chapter = Supprimer le chapitre { $number }
studies-delete-chapter-detail = Les coups et les commentaires du chapitre disparaissent avec lui. C’est définitif.
studies-add-chapter = Ajouter un chapitre
studies-add-from-here = Ajouter un chapitre à partir d’ici
studies-add-to-study = Ajouter à l’étude

studies-all-of-it = Avec variantes et commentaires
studies-open-pasted = Ouvrir comme étude
studies-not-a-study = Impossible d’ouvrir ceci comme étude. { $cause }

studies-forked = Cette étude a aussi été modifiée ailleurs. Tes changements sont gardés ici, dans une copie.
studies-gone = Elle a été supprimée.
studies-not-here = Cette étude n’est pas sur cet appareil.
studies-open-failed = Impossible de charger l’étude.
studies-refused = Elle n’est que sur cet appareil. { $cause }
studies-shared-later = Le lien montrera tes changements dès que cet appareil aura joint le serveur.
studies-shared-line-only = Sur ce site, un lien ne contient que la variante affichée. Pour tout partager, choisis « Étude », puis « Télécharger en texte ».
studies-too-many-chapters = Une étude peut avoir au plus { $most } chapitres.
studies-full = Cette étude est pleine. Supprime quelque chose, ou continue dans une nouvelle.
