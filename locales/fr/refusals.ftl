## Moves and positions

game-over = La partie est terminée.
cell-taken = Cette case est prise.
wrong-board =
    Tu dois jouer dans la grille { $board ->
        [1] en haut à gauche
        [2] en haut au milieu
        [3] en haut à droite
        [4] au milieu à gauche
       *[5] au centre
        [6] au milieu à droite
        [7] en bas à gauche
        [8] en bas au milieu
        [9] en bas à droite
    }.
closed-board = Cette grille est fermée : joue dans n’importe quelle autre.
bad-move = Un coup, c’est une grille et une case de 1 à 9, comme 5-3 ; au morpion classique, une case seule.
position-classic-fields = Ce n’est pas une position : il faut neuf cases et le camp qui doit jouer.
position-fields = Ce n’est pas une position : il faut neuf grilles, le camp qui doit jouer, et la grille imposée ou -.
position-turn = Ce n’est pas une position : le camp qui doit jouer s’écrit x ou o.
position-boards = Ce n’est pas une position : il faut neuf grilles séparées par /.
position-cells = Ce n’est pas une position : il faut neuf cases par grille, chacune notée x, o ou par un point.
position-owners = Ce n’est pas une position : il faut neuf propriétaires, chacun noté x, o, = ou par un point.
position-forced = Ce n’est pas une position : la grille imposée s’écrit de 1 à 9, ou -.
position-counts =
    Position impossible : X a { $x ->
        [one] { $x } symbole
       *[other] { $x } symboles
    } et O en a { $o }, ce ne peut donc pas être à { $turn } de jouer.
position-game-went-on = Position impossible : le jeu a continué après la victoire.
position-board-went-on = Position impossible : on a joué dans la grille { $board } alors qu’elle était déjà gagnée.
position-two-winners = Position impossible : la grille { $board } contient des lignes des deux symboles.
position-needs-owners = Position impossible : la grille { $board } contient des lignes des deux symboles. Ajoute les propriétaires.
position-other-owners = Position impossible : d’après les symboles, les propriétaires sont { $owners }.
position-forced-is-closed = Position impossible : la grille { $board } est fermée, la grille imposée est donc -.

## A game between two seats

not-a-player = Seuls les joueurs de cette partie peuvent faire cela.
not-your-turn = Ce n’est pas ton tour.
stale-ply =
    { $moves ->
        [one] La partie a changé : elle compte { $moves } coup.
       *[other] La partie a changé : elle compte { $moves } coups.
    }
not-started = La partie attend encore un adversaire.
game-started = La partie a déjà commencé.
names-are-fixed = Dans une partie en ligne, chaque place porte le nom de la personne qui l’occupe.
game-not-over = La partie n’est pas encore terminée.
seat-taken = Quelqu’un a déjà pris cette place.
nothing-to-take-back = Tu n’as aucun coup à reprendre.
computer-plays-on = L’ordinateur continue tant qu’une ligne reste possible.
no-claim = Dans une partie au chrono, « Au hasard » ou contre un robot, tu peux réclamer la victoire après 40 secondes d’absence de ton adversaire pendant son tour.
too-many-changes = Il y a eu trop de propositions et de coups repris dans cette partie. Continue, ou abandonne.
no-offer = Cette proposition ne tient plus.
offer-open = Ton autre proposition tient toujours. Retire-la d’abord.
too-many-offers = Tu as fait assez de propositions depuis le dernier coup.
too-many-phrases = Tu as assez parlé pour cette partie.
not-online = Seuls les joueurs d’une partie en ligne peuvent dire quelque chose.
not-in-a-tournament = En tournoi, on ne peut ni annuler une partie, ni reprendre un coup, ni faire une revanche.
suspended = La modération a suspendu ton accès : tu ne peux pas jouer avec d’autres sur ce serveur.
blocked = Cette personne et toi ne pouvez pas vous rencontrer.
opponent-left = Ton adversaire n’est plus là.
opponent-busy = Ton adversaire a trop de parties en cours pour en commencer une autre.

## Starting and finding games

no-such-game = Cette partie n’existe pas.
too-many-names = Une partie a deux noms.
bad-clock = Un chrono compte de 1 à 10 800 secondes, avec un incrément de 180 au plus.
bad-days = Une partie lente se joue avec 1 à { $most } jours par coup, et sans chrono.
needs-friend = Pour une partie lente ou un défi, l’adversaire doit être "friend", et pas un robot.
bad-level = Les niveaux de l’ordinateur vont de 1 à 10.
start-is-over = Dans cette position, la partie est déjà terminée.
too-many-games = Tu as { $most } parties inachevées datant de moins d’un jour. Termines-en une pour en commencer une autre.
bad-page = `before` doit être l’identifiant d’une partie.
bad-utc-offset = `utc_offset` est en minutes, de -1440 à 1440.
bad-host = La requête n’indique aucun hôte utilisable.
people-only = Les parties « Au hasard » sont réservées aux humains. Un robot attend qu’on le défie.

## Games and progress from a device

online-game = Une partie en ligne se joue sur le serveur, pas sur un appareil.
diverged = Le serveur a d’autres événements pour cette partie. Récupère-les d’abord.
bad-event = L’événement { $number } de cette partie est refusé. { $cause }
impossible-event = Aucune action d’un joueur ne peut y mener.
bad-time = Sa date n’est pas comprise entre les années 1970 et 9999.
too-many-events = Un envoi peut contenir au plus { $most } événements.
game-too-long = Une partie peut avoir au plus { $most } événements.
bad-fact = Dans un fait, un identifiant compte de 1 à { $most } caractères ASCII, sans espace.
bad-fact-field = Le champ « { $field } » d’un fait dépasse ses limites.
too-many-facts = Le serveur garde au plus { $most } faits sur les progrès d’un joueur.

## Names

name-too-long = Un nom peut avoir au plus { $most } caractères.
name-too-short = Ce nom doit avoir au moins { $least } caractères.
name-holds-null = Un nom ne peut pas contenir le caractère nul.
name-holds-invisible = Ce nom ne peut pas contenir de caractères invisibles.
name-is-two-dots = Deux points ne font pas un nom.
name-is-blank = Écris un nom, s’il te plaît.
name-is-rude = Ce nom pourrait blesser quelqu’un. Choisis-en un autre, s’il te plaît.
name-taken = Ce nom, ou un nom qui lui ressemble, est déjà pris.
no-such-player = Personne ne porte ce nom.

## Accounts

not-signed-in = Pour faire cela, commence en mode invité ou connecte-toi.
bad-token = Ce jeton est inconnu, ou a été révoqué.
no-account = Pour faire cela, connecte-toi à un compte.
has-account = Tu as déjà un compte.
account-keeps-name = Un compte ne change pas de nom.
bad-password = Un mot de passe doit avoir de { $least } à { $most } caractères.
guessable-password = Ce mot de passe est trop facile à deviner. Essaie quelques mots qui ne vont ensemble que pour toi.
wrong-password = Ce n’est pas le bon mot de passe.
too-many-attempts = Trop de mots de passe incorrects. Réessaie dans cinq minutes.

## Bots

no-such-bot = Il n’y a aucun robot de ce nom à défier.
not-your-bot = Tu n’as aucun robot de ce nom.
bot-needs-friend = Pour défier un robot, l’adversaire doit être "friend".
bot-offline = Ce robot n’est pas en ligne.
bot-busy = Ce robot joue déjà autant de parties qu’il peut. Réessaie bientôt.
too-many-bots = Un compte peut nommer au plus { $most } robots.
bots-only = Il faut le jeton d’un robot. Crées-en un sur la page de ton compte.

## Tournaments and clubs

no-such-tournament = Ce tournoi n’existe pas, ou il appartient à un club dont tu n’es pas membre.
bad-arena = Une arène dure de 1 à { $most } minutes, et n’a pas de rondes.
bad-swiss = Un tournoi suisse a de 1 à { $rounds } rondes, séparées par { $pause } secondes au plus, et pas de durée en minutes.
bad-extension = Une arène se prolonge avec `minutes`, et un tournoi suisse avec `rounds`.
too-long = Un tournoi peut durer au plus { $minutes } minutes, ou { $rounds } rondes.
too-many-tournaments = Tu organises déjà { $most } tournois qui ne sont pas terminés. Termines-en un pour en créer un autre.
not-the-host = Il faut être l’hôte pour faire cela.
tournament-not-started = Le tournoi n’a pas commencé.
tournament-over = Le tournoi est terminé.
too-few-players = Il faut au moins deux joueurs pour un tournoi suisse.
tournament-is-full = Ce tournoi est complet : il accueille { $most } joueurs.
too-late = Plus de la moitié du tournoi est passée : on ne peut plus s’y inscrire.
removed = L’hôte a retiré ton inscription à ce tournoi.
no-bots = Ce tournoi est réservé aux humains.
no-such-entrant = Cette personne ne participe pas à ce tournoi.
too-much-coming-and-going = Cela a été fait trop souvent dans ce tournoi.
no-such-code = Ce code ne mène nulle part. Vérifie chaque lettre, ou demande à l’hôte si le code est toujours bon.
too-many-codes = Trop de codes ont été essayés depuis ton réseau. Attends un peu, ou utilise le lien de l’hôte.
no-such-club = Ce club n’existe pas, ou tu n’en es pas membre.
no-such-member = Cette personne n’est pas membre de ce club.
host-stays = L’hôte ne peut ni quitter son club, ni y prendre la place d’un membre.
club-is-full = Ce club est complet : il accueille { $most } membres.
too-many-clubs = Tu peux faire partie de { $most } clubs au plus.
too-many-tasks = Un club peut avoir au plus { $most } leçons et énigmes à faire. Retires-en une d’abord.

## Friends, order and notices

bad-whom = Désigne la personne par un seul des champs `name`, `game` et `friend`.
that-is-you = C’est toi.
too-many-ties = Tu peux suivre ou bloquer au plus { $most } joueurs.
not-a-moderator = Seule la modération peut faire cela.
bad-subject = Désigne la personne par un seul des champs `report` et `name`.
no-such-report = Ce signalement n’existe pas.
bad-push-address = Les notifications ne peuvent aller qu’à une adresse HTTPS publique.
bad-push-keys = Les clés de cet abonnement sont illisibles.

## The coach

game-and-moves = Donne soit une partie, avec ou sans numéro de coup, soit une position de départ et des coups.
game-in-progress = Le coach ne se mêle pas d’une partie en ligne avant sa fin.
past-the-end =
    { $moves ->
        [one] Cette partie compte { $moves } coup.
       *[other] Cette partie compte { $moves } coups.
    }
no-move = Il n’y a aucun coup à juger.
no-such-step = Cette leçon ou cette étape n’existe pas.
no-such-puzzle = Cette énigme n’existe pas.
bad-puzzle-rating = Une cote va de 0 à 4000, son écart de 1 à 500, et sa volatilité de 0,001 à 1.
off-the-solution = Les coups précédents ne sont pas ceux de la solution.
too-many-pasted = Un texte peut contenir au plus { $most } parties.
no-book = Le morpion classique n’a pas de répertoire d’ouvertures.
book-needs-empty-board = Le répertoire n’accepte que des coups joués depuis la grille vide, et aucune autre position.
too-many-moves = Une partie compte au plus { $most } coups.

## Studies

no-such-study = Cette étude n’existe pas. Elle a peut-être été supprimée, ou l’appareil de son auteur ne l’a pas encore envoyée.
bad-study-id = L’identifiant d’une étude est fait de 12 lettres et chiffres.
not-your-study = Seule la personne qui a créé une étude peut la modifier.
diverged-study = L’étude a changé depuis cette version. Récupère-la d’abord.
too-many-studies = Le serveur garde au plus { $most } études par joueur. Supprimes-en une pour faire de la place.
too-large-a-study = Une étude peut faire au plus { $most } octets.
bad-chapter-count = Une étude a de 1 à { $most } chapitres.
bad-chapter = Chapitre { $number }. { $cause }
bad-chapter-move = Le coup { $ply } ({ $move }) est refusé. { $cause }
move-follows-none = Aucun coup avant lui ne porte le numéro précédent.
move-is-repeated = Une autre variante joue déjà ce coup depuis la même position.
bad-glyph = Son annotation doit être faite d’un ou deux signes parmi « ! » et « ? ».
bad-comment = Un commentaire est un texte simple de { $most } caractères au plus.
bad-arrows = Une position peut avoir au plus { $most } flèches, chacune entre des cases de sa grille.

## Any request

no-such-address = Il n’y a rien à cette adresse.
bad-method = Cette adresse n’accepte pas cette méthode.
not-a-websocket = Cette adresse n’accepte que les WebSockets.
bad-origin = Cette requête vient d’un autre site.
bad-json = Le corps de la requête n’est pas un objet JSON : { $cause }.
bad-field = La requête n’est pas valide : { $cause }.
bad-query = Les paramètres de l’adresse ne sont pas valides : { $cause }.
body-cut-off = Le corps de la requête a été coupé.
body-too-large = Le corps de la requête peut faire au plus { $most } octets.
body-too-slow = Le corps de la requête a mis trop de temps à arriver.
too-many-requests = Trop de demandes arrivent de ton adresse. Patiente un instant.

## The server

busy = Le serveur est très occupé. Réessaie dans un instant.
unavailable = Le serveur n’arrive pas à joindre sa base de données pour l’instant. Ta partie est à l’abri. Le temps perdu dans une partie sera rendu.
disk-full = Le disque du serveur est plein : ceci n’a pas été enregistré. Rien d’autre n’est perdu.
internal = Il y a eu un problème sur le serveur.
