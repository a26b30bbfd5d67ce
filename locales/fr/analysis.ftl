analysis-title = Analyse
analysis-empty-board = Partir d’une grille vide
analysis-failed = Impossible d’analyser la position.
analysis-chances = Chances de gagner : X { $x } %, O { $o } %

analysis-best-moves = Meilleurs coups
analysis-openings = Ouvertures
analysis-engine = Afficher les valeurs du moteur
analysis-no-moves = il n’en reste aucun
analysis-all-proven = prouvé
analysis-depth = prof. { $depth }
analysis-depth-so-far = prof. { $depth }…
analysis-proven =
    { $proof ->
        [win] Gagne
        [loss] Perd
       *[draw] Nul
    }
analysis-proven-in =
    { $proof ->
        [win] Gagne en { $moves }
        [loss] Perd en { $moves }
       *[draw] Nul en { $moves }
    }
analysis-proven-in-short =
    { $proof ->
        [win] G{ $moves }
        [loss] P{ $moves }
       *[draw] N{ $moves }
    }
analysis-legend = Chaque case montre les chances de gagner du camp qui joue.
analysis-legend-proven = G3 gagne en 3 coups, et P3 perd en 3.

analysis-variations = Variantes
analysis-main-line = Suite principale
analysis-all-lines = Toutes les variantes
analysis-promote-variation = Faire remonter cette variante
analysis-delete-variation = Supprimer cette variante
analysis-delete-question = Supprimer { $move } ?
analysis-delete-detail =
    { $others ->
        [0] Ses notes éventuelles disparaissent aussi.
        [one] Le coup suivant disparaît aussi, avec les notes sur ces coups.
       *[other] Les { $others } coups suivants disparaissent aussi, avec les notes sur tous ces coups.
    }
analysis-delete = Supprimer

analysis-annotate = Commenter ou dessiner
analysis-stop-annotating = Arrêter de commenter
analysis-comment = Commentaire
analysis-comment-on = Commentaire sur { $move }
analysis-comment-on-start = Commentaire sur le départ
analysis-draw = Flèches
analysis-draw-start = Glisse, ou touche le début d’une flèche
analysis-draw-end = Touche sa fin, ou la même case pour l’entourer
analysis-erase-arrows = Tout effacer
analysis-too-many-arrows = Une position peut avoir au plus { $most } flèches.
analysis-delete-move = Ôter le coup
analysis-done = Terminé
analysis-arrow = Une flèche de { $from } à { $to }.
analysis-ring = Un cercle autour de { $cell }.

analysis-set-up = Placer
analysis-paste = Coller
analysis-share = Partager
analysis-shared-question = Que jouerais-tu ?
analysis-position = Position en texte
analysis-play-from-here = Jouer d’ici
analysis-play = Jouer

editor-title = Créer une position
editor-how = Touche une case : 1 fois pour X, 2 fois pour O, 3 fois pour la vider.
editor-ready = Cette position est prête pour l’analyse.
editor-failed = Impossible de vérifier la position.
editor-turn = À qui le tour
editor-forced = Où jouer
editor-board = Grille { $place }
editor-any-board = Grille au choix
editor-clear = Vider la grille
