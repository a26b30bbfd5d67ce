club-failed = Impossible de charger le club.
club-closed = Réservé aux membres
club-closed-detail = Cet appareil n’a pas de place dans le club, ou le club n’existe plus. Ton code personnel te rend ta place.
club-enter-code = Entrer un code
club-summary =
    Tu es { $name } · { $members ->
        [one] { $members } membre
       *[other] { $members } membres
    }
club-sections = Rubriques du club
club-tab =
    { $tab ->
       *[events] Tournois
        [practice] Exercices
        [members] Membres
    }

club-no-tournaments = Aucun pour l’instant.
club-season = La saison
club-season-empty = Le classement se remplit à la fin de chaque tournoi.
club-season-detail = Depuis le { DATETIME($date, day: "numeric", month: "long", year: "numeric") }. Une victoire vaut 1 point, un match nul ½.
club-games = Parties
club-attendance =
    { $tournaments ->
        [one] { $tournaments } tournoi
       *[other] { $tournaments } tournois
    }{ $won ->
        [0] {""}
        [one] , { $won } gagné
       *[other] , { $won } gagnés
    }
club-new-season = Nouvelle saison
club-season-question = Commencer une nouvelle saison ?
club-season-warning = Le classement repart de zéro. Les tournois passés gardent leurs résultats.

club-tasks = Leçons et énigmes
club-tasks-detail = Les membres les trouvent ici, et tu vois qui a fait quoi.
club-own-tasks =
    { $tasks ->
        [0] Rien à faire pour le moment.
       *[other] Tu en as fait { $done } sur { $tasks }.
    }
club-puzzle = Énigme { $number }
club-done =
    { $kind ->
        [puzzle] Tentée
       *[lesson] Faite
    }
club-not-done =
    { $kind ->
        [puzzle] À tenter
       *[lesson] À faire
    }
club-done-by =
    { $kind ->
        [puzzle] Tentée : { $done } sur { $members }
       *[lesson] Faite : { $done } sur { $members }
    }
club-slip = Pour retrouver « { $club } », tape ce code sur { $address }
club-remove-task = Retirer « { $name } » de la liste
club-set-work = Donner des exercices
club-set-puzzles = { $count } énigmes
club-set-lesson = Une leçon
club-lessons-failed = Impossible de charger les leçons.
club-set = Donner
club-set-named = Donner la leçon : { $name }
club-is-set = Donnée
club-mistakes = Erreurs les plus fréquentes
club-mistakes-failed = Le coach n’a pas pu lire les parties.
club-mistakes-reading =
    { $reviewed ->
        [one] Le coach a lu { $reviewed } partie sur { $games }…
       *[other] Le coach a lu { $reviewed } parties sur { $games }…
    }
club-mistakes-detail =
    { $games ->
        [0] Le coach lira les parties du club dès qu’il y en aura.
        [one] Ce que le coach a trouvé dans la seule partie du club.
       *[other] Ce que le coach a trouvé dans les { $games } dernières parties du club.
    }
club-times = { $count }×
club-worksheet = Sur papier
club-worksheet-detail = Six énigmes sur une page, et leurs solutions sur une autre.
club-make-worksheet = Créer une fiche

club-invite = Inviter des membres
club-new-code = Nouveau code
club-new-code-question = Donner un nouveau code au club ?
club-new-code-detail = L’ancien code et son lien ne marcheront plus. Les membres restent dans le club.
club-own-code = Ton code personnel
club-own-code-detail = Il te rend ta place sur un autre appareil. Note-le, et garde-le pour toi.
club-host-code-detail = C’est ton seul moyen de retrouver ce club si ce navigateur t’oublie. Note-le bien : qui a ce code peut devenir l’hôte à ta place.
club-show-code = Voir mon code
club-hide-code = Cacher mon code
club-not-you = Ce n’est pas toi ?
club-member-code = Ce code personnel lui rend sa place sur un autre appareil.
club-print-codes = Imprimer tous les codes
club-remove-detail = Cette personne perd sa place et ses points, et son nom disparaît du classement.
club-exit =
    { $act ->
        [delete] Supprimer le club
       *[leave] Quitter le club
    }
club-exit-question =
    { $act ->
        [delete] Supprimer « { $name } » ?
       *[leave] Quitter « { $name } » ?
    }
club-exit-detail =
    { $act ->
        [delete] Sa liste de membres, ses tournois et ses parties sont supprimés pour de bon.
       *[leave] Tu perds ta place et tes points, et ton nom disparaît du classement.
    }
