learn-title = Apprends en jouant
learn-intro = De petites leçons à jouer en une ou deux minutes, de ton premier coup jusqu’aux plans pour gagner.
learn-rules = Lire les règles
learn-openings = Explorer les ouvertures
learn-failed = Impossible de charger les leçons.
learn-progress =
    { $done ->
        [one] { $done } leçon terminée sur { $lessons }
       *[other] { $done } leçons terminées sur { $lessons }
    }
learn-all-done = Tu as terminé toutes les leçons
learn-start = Commencer
learn-continue = Continuer
learn-to-puzzles = Tenter une énigme
learn-lesson-new =
    { $steps ->
        [one] Leçon { $number } · { $steps } étape
       *[other] Leçon { $number } · { $steps } étapes
    }
learn-lesson-begun =
    { $done ->
        [one] Leçon { $number } · { $done } étape sur { $steps }
       *[other] Leçon { $number } · { $done } étapes sur { $steps }
    }
learn-lesson-done = Leçon { $number } · terminée

lesson-failed = Impossible de charger la leçon.
lesson-all = Toutes les leçons
lesson-done = Terminé
lesson-step = Étape { $number } sur { $steps }
lesson-solution = Joue la case marquée
lesson-again = Refaire
lesson-next-step = Suivant
lesson-complete = Leçon terminée !
lesson-next = Leçon suivante
lesson-finish = Terminer
