moderation-title = Modération
moderation-failed = Impossible de charger les signalements.
moderation-reports = Signalements
moderation-open =
    { $count ->
        [0] Aucun n’est en attente.
       *[other] Les plus anciens d’abord. Chacun reste ici jusqu’à ce que tu le fermes.
    }
moderation-time = { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
moderation-now-named = désormais { $name }
moderation-suspended = accès suspendu
moderation-act = Agir
moderation-act-on = Agir : { $name }
moderation-without-report = Sans signalement
moderation-see-game = Voir la partie
moderation-verb =
    { $act ->
        [suspend] Suspendre
        [reinstate] Réintégrer
        [undo_ratings] Rétablir les cotes
       *[close] Fermer le signalement
    }
moderation-question =
    { $act ->
        [suspend] Suspendre { $name } ?
       *[undo_ratings] Annuler les parties classées jouées par { $name } ?
    }
moderation-warning =
    { $act ->
        [suspend] Cette personne abandonne ses parties en ligne, et ne peut plus en commencer avant d’être réintégrée.
       *[undo_ratings] L’effet de ces parties est annulé sur sa cote et sur celle de chaque adversaire. C’est définitif.
    }

moderation-log = Journal
moderation-log-detail = Les actions de la modération, les plus récentes d’abord.
moderation-former = un ancien compte
moderation-entry =
    { $act ->
        [rename] A renommé { $name } en { $renamed }
        [suspend] A suspendu { $name }
        [reinstate] A réintégré { $name }
        [undo_ratings] A annulé les parties classées jouées par { $name }
       *[close] A fermé un signalement visant { $name }
    }
