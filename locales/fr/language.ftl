### French. The reader is a child, and is "tu".
###
### Glossary
###
###   the game        super morpion; classic is morpion classique
###   board           grille (petite grille, grande grille)
###   cell            case
###   mark            symbole
###   free move       coup libre
###   send            envoyer; a cell that points to a board "mène à" it
###   move, turn      coup, tour
###   a game          partie
###   line            ligne; a row is a rangée
###   two in a row    deux symboles alignés
###   finished board  grille terminée; an open one is ouverte
###   safe move       coup sûr
###   force a win     forcer la victoire
###   fork            fourchette
###   draw            match nul; a drawn board is "sans gagnant"
###   forfeit         abandonner
###   abort, call off annuler
###   take back       reprendre (un coup), so "resume" is continuer
###   review          bilan
###   hint            indice
###   puzzle          énigme
###   challenge       défi
###   streak          série, so a series of games is a duel
###   rating          cote; a rated game is a partie classée
###   standings       classement
###   study           étude
###   side line       variante
###   spelling        notation
###   clock           chrono
###   slow game       partie lente
###   quick pairing   partie « Au hasard », after its button
###   host            hôte
###   coach, engine   coach, moteur
###   bot, token      robot, jeton
###
### A name may begin with a vowel, so never put "de" or "que" before one.
### A player’s gender is not known: write "ton adversaire", "lui" or "l’", and never "il" or "le". Avoid participles
### that agree with a player, as in "t’a envoyé" and "tu es sorti".
### [one] also covers 0 and 1½, so it shows the number, unless [0] stands before it.
### A no-break space (U+00A0) stands before : ; ! ? % and a unit, and inside « ». The apostrophe is ’.

language-name = Français
language-direction = ltr
language-gap = { " " }
