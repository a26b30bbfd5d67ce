start-headline = Neuf grilles. Une partie.
start-pitch = Le morpion où chaque coup choisit la grille dans laquelle ton adversaire doit jouer.
start-how-to-play = Les règles en une minute
start-sample = Une partie de super morpion
start-opponents = Découvrir les adversaires
start-together = Clubs et tournois
start-watch = Regarder les autres jouer

setup-opponent = Adversaire
setup-mode-computer = Ordi
setup-mode-local = À deux
setup-mode-friend = Inviter
setup-mode-pairing = Au hasard
setup-needs-server = En attente de connexion…
setup-go-computer = Jouer
setup-go-local = Jouer
setup-go-friend = Créer un lien
setup-go-pairing = Trouver un adversaire

setup-rules = Jeu
setup-level = Niveau
setup-level-perfect = Ne perd jamais
setup-level-fallible = Peut perdre

setup-your-name = Ton nom
setup-their-name = Son nom
setup-guest = Invité

setup-clock = Chrono
setup-no-clock = Aucun
setup-slow-clock = Jours
setup-days = Jours par coup
setup-custom-clock = Autre
setup-minutes = Minutes par joueur
setup-increment = Bonus par coup (s)

setup-more = Symboles et premier coup
setup-more-with-name = Nom, symbole et premier coup
setup-your-mark = Ton symbole
setup-random-mark = Hasard
setup-first = Premier coup
setup-random-first = Hasard
