game-title = { $first } contre { $second }
game-title-your-move = ● À toi de jouer
game-load-failed = Impossible de charger la partie.

## The status line

status-to-move =
    { $who ->
        [you] À toi de jouer
       *[other] À { $name } de jouer
    }
status-to-move-in =
    { $who ->
        [you] À toi : grille { $place }
       *[other] À { $name } : grille { $place }
    }
status-to-move-anywhere =
    { $who ->
        [you] À toi : grille ouverte au choix
       *[other] À { $name } : grille ouverte au choix
    }
status-thinking = { $name } réfléchit
status-sending = Envoi de ton coup…
status-past =
    { $ply ->
        [0] Avant le premier coup
       *[other] Coup { $ply } sur { $plies }
    }
status-timer = Durée de la partie
status-spoken = { $sentence }.

status-opening =
    { $who ->
        [you] Tu as les { $mark } et tu commences
       *[other] { $name } a les { $mark } et commence
    }
status-played =
    { $who ->
        [you] Tu as joué { $move }
       *[other] { $name } a joué { $move }
    }
status-won-board =
    { $who ->
        [you] Tu prends la grille { $place } ({ $move })
       *[other] { $name } prend la grille { $place } ({ $move })
    }
status-filled-board =
    { $who ->
        [you] Tu remplis la grille { $place } ({ $move })
       *[other] { $name } remplit la grille { $place } ({ $move })
    }
status-sends =
    { $who ->
        [you] { $move } t’envoie { $place }
       *[other] { $move } envoie { $name } { $place }
    }
status-frees =
    { $who ->
        [you] { $move } te donne un coup libre
       *[other] { $move } donne un coup libre à { $name }
    }
status-ends = { $move } termine la partie

status-not-your-turn = Attends ton tour
status-seat-moved = Ta place est passée sur un autre appareil.
status-watching = Tu regardes cette partie
status-move-pending = Le dernier coup est en cours d’envoi
status-hours-left =
    { $hours ->
        [one] Il reste moins d’une heure
       *[other] Il reste { $hours } heures
    }
status-days-left = Il reste { $days } jours
status-first-move-due =
    { $seconds ->
        [one] Encore { $seconds } seconde pour le premier coup
       *[other] Encore { $seconds } secondes pour le premier coup
    }

## The result

result-won =
    { $who ->
        [you] Tu as gagné !
       *[other] { $name } a gagné !
    }
result-beat = Tu as battu { $name } !
result-lost = { $name } a gagné
result-draw = Match nul
result-declined = Défi refusé
result-aborted = Partie annulée

ending-line =
    { $rules ->
        [classic] Trois symboles alignés
       *[other] Trois grilles alignées
    }
ending-full =
    { $rules ->
        [classic] La grille est pleine
       *[other] Grilles toutes terminées, aucune ligne
    }
ending-boards =
    { $most ->
        [one] { $most } grille à { $fewest }
       *[other] { $most } grilles à { $fewest }
    }
ending-dead = Plus aucune ligne n’était possible
ending-agreement = D’un commun accord
ending-aborted = Elle ne compte pour personne
ending-forfeit =
    { $who ->
        [you] Tu as abandonné
       *[other] { $name } a abandonné
    }
ending-time =
    { $who ->
        [you] Tu as épuisé ton temps
       *[other] { $name } a épuisé son temps
    }
ending-missed =
    { $who ->
        [you] Tu n’as pas joué ton premier coup
       *[other] { $name } n’était pas au rendez-vous
    }
ending-left =
    { $who ->
        [you] Tu as quitté la partie
       *[other] { $name } a quitté la partie
    }

## The players

seat-list = Joueurs
seat-open = Place libre
seat-you = Toi
seat-player = Joueur { $number }
seat-bot = Robot
seat-guest = Invité
seat-former = Ancien compte
# The ? is a sign on the number, so no space stands before it.
seat-provisional = { $rating }?
seat-boards =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
seat-wins =
    { $count ->
        [one] { $figure } victoire
       *[other] { $figure } victoires
    }
seat-connected = En ligne
seat-away = Hors ligne
seat-clock =
    { $who ->
        [you] Ton chrono
       *[other] Chrono : { $name }
    }

toss-question = Qui commence ?
toss-dealt =
    { $who ->
        [you] Tu as les { $mark }
       *[other] { $name } a les { $mark }
    }
toss-first =
    { $who ->
        [you] Tu commences
       *[other] { $name } commence
    }
toss-skip = Touche pour jouer

## The buttons

action-hint = Indice
action-show-move = Voir le coup
action-review = Bilan
action-take-back = Reprendre
action-draw = Match nul
action-abort = Annuler
# Four buttons share a row on a phone, so this and action-new-game-short are short.
action-forfeit = Abandon
action-forfeit-question = Abandonner cette partie ?
action-forfeit-detail = La partie s’arrête, et compte comme une victoire pour { $winner }.
action-forfeit-who = Qui abandonne ?
action-forfeit-who-detail = La partie s’arrête, et compte comme une victoire pour l’autre.
action-new-game = Nouvelle partie
action-new-game-short = Rejouer
action-new-game-question = Commencer une nouvelle partie ?
action-new-game-detail = Celle-ci n’est pas terminée. Elle sera annulée, et ne comptera pour personne.
action-home = Accueil
action-download = Télécharger la partie

## The result sheet

sheet-title = Résultat
sheet-score = { $first } – { $second }
sheet-boards = Grilles
sheet-moves =
    { $count ->
        [one] Coup
       *[other] Coups
    }
sheet-star =
    { $star ->
       *[win] Victoire
        [unaided] Sans aide
        [second] En second
    }
sheet-star-earned = Étoile gagnée
sheet-star-open = Étoile à gagner
sheet-review-title = Alors, cette partie ?
sheet-review-detail = Fais le bilan avec le coach.
sheet-own-best = Ton meilleur moment
sheet-best = Le meilleur moment
sheet-play-next = Affronter { $opponent }
sheet-play-again = Rejouer
sheet-try-again = Réessayer
sheet-standings =
    { $seconds ->
        [0] Voir le classement
       *[other] Voir le classement ({ $seconds })
    }
sheet-rematch = Revanche
sheet-next-game = Partie suivante
sheet-opponents = Adversaires

## The guide in a first game

newcomer-title = Guide
newcomer-skip = Passer
newcomer-your-cell = Tu choisis où l’autre joue
newcomer-your-cell-detail = Une case { $place } mène à la grille { $place }.
newcomer-their-cell = L’autre choisit où tu joues
newcomer-their-cell-detail = Sa case { $place } t’envoie dans la grille { $place }.
newcomer-goal = Aligne 3 cases, gagne la grille
newcomer-goal-detail = Aligne 3 grilles pour gagner la partie.
newcomer-your-free-move = Tu as un coup libre
newcomer-your-free-move-detail = L’adversaire t’envoie dans une grille terminée : joue où tu veux.
newcomer-their-free-move = Tu lui as donné un coup libre
newcomer-their-free-move-detail = Sa grille était terminée : l’autre pouvait jouer n’importe où.

## A series

series-game = Jeu
series-opponent = Adversaire
series-person = Une personne
series-computer = Ordinateur
series-locked = Verrouillé
series-locked-detail = Verrouillé dès le début de la partie
series-names = Changer les noms
series-names-save = Enregistrer
series-score-kept = Chaque duo de joueurs a son propre score. Celui du duo précédent est gardé.
series-title = Duel
series-draws =
    { $count ->
        [one] { $count } match nul
       *[other] { $count } matchs nuls
    }
series-clear = Effacer
series-clear-question = Effacer le score ?
series-clear-detail = Les victoires et les matchs nuls de ces deux joueurs repartent de zéro.

## While the connection is cut

cut-reconnecting = Reconnexion…
cut-unsent = Ton coup n’est pas parti.
cut-kept = Il est gardé pour plus tard.
cut-safe = Ta partie est à l’abri.
cut-own-clock = Ton chrono tourne.
cut-clocks = Les chronos tournent.
cut-claim =
    { $seconds ->
        [0] { $name } a peut-être déjà le droit de réclamer la victoire.
       *[other] { $name } pourra réclamer la victoire dans { $seconds } s.
    }
cut-lose =
    { $seconds ->
        [0] Le temps du premier coup est écoulé.
       *[other] Tu perds la partie dans { $seconds } s.
    }
cut-abort =
    { $seconds ->
        [0] Le temps du premier coup est écoulé.
       *[other] La partie sera annulée dans { $seconds } s.
    }
cut-database = Le serveur ne peut pas encore enregistrer ton coup. Le temps perdu sera rendu.

## What needs an answer

prompt-their-offer =
    { $kind ->
       *[draw] { $name } propose le match nul
        [takeback] { $name } veut reprendre son coup
        [rematch] { $name } propose une revanche
    }
prompt-own-offer =
    { $kind ->
       *[draw] Tu proposes le match nul
        [takeback] Tu demandes à reprendre ton coup
        [rematch] Tu proposes une revanche
    }
prompt-declined =
    { $kind ->
       *[draw] { $name } a refusé le match nul.
        [takeback] { $name } a refusé la reprise du coup.
        [rematch] { $name } a refusé la revanche.
    }
prompt-accept = Accepter
prompt-decline = Refuser
prompt-withdraw = Retirer
prompt-away = { $name } est hors ligne.
prompt-claim-in = Tu pourras réclamer la victoire dans { $seconds } s.
prompt-left = { $name } n’est plus là
prompt-claim = Réclamer la victoire
prompt-dead = Plus de ligne possible
prompt-call-draw = Match nul
prompt-play-on = Continuer
