mistakes-title = Tes propres erreurs
mistakes-failed = Impossible de charger tes erreurs.
mistakes-count = { $number } sur { $count }
mistakes-to-today = Retour à l’accueil

mistakes-ask = Trouve un meilleur coup
mistakes-ask-detail = Dans ta partie du { DATETIME($date, day: "numeric", month: "long") }, tu as joué la case marquée. Que jouerais-tu maintenant ?
mistakes-shown = Voici le bon coup
mistakes-next = Suivant
mistakes-finish = Terminer
mistakes-back-in =
    { $days ->
        [one] Revient demain
       *[other] Revient dans { $days } jours
    }
mistakes-learned = Appris pour de bon

mistakes-none = Rien à retenter
mistakes-done = Bien travaillé !
mistakes-how = Quand tu rates un bien meilleur coup dans une partie, la position revient ici pour un deuxième essai.
mistakes-next-in =
    { $days ->
        [one] La prochaine position revient demain. Elle attendra que tu aies le temps.
       *[other] La prochaine position revient dans { $days } jours. Elle attendra que tu aies le temps.
    }
mistakes-more-waiting = C’est déjà bien pour aujourd’hui. Il y en a d’autres, quand tu veux.
mistakes-more = Encore un peu
