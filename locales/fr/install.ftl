install-title = Ninefold en appli
install-detail = S’ouvre sans réseau.
install-button = Installer
install-dismiss = Ne plus proposer

install-steps-title = Installer Ninefold
install-step-share = Touche « Partager », dans la barre ou le menu du navigateur.
install-step-add = Choisis « Sur l’écran d’accueil ». Fais défiler la liste si besoin.
install-steps-note = Ouvre l’appli une première fois avec du réseau. Elle garde ses parties à part de celles de ce navigateur.
