shell-name = Ninefold
shell-title = { $screen } · Ninefold
shell-title-count = ({ $count }) { $title }
shell-title-cue = ● { $call }

shell-sections = Rubriques
shell-play = Jouer
shell-learn = Apprendre
shell-puzzles = Énigmes
shell-analyse = Analyser
shell-you = Toi
shell-my-games = Mes parties
shell-account = Compte
shell-rules = Règles

shell-close = Fermer
shell-cancel = Annuler
shell-copied = Lien copié
shell-copy-by-hand = Le texte est sélectionné : copie-le toi-même.
shell-to-start = Lancer une partie

shell-loading = Chargement…
shell-try-again = Réessayer
shell-unreachable = Le serveur est injoignable pour le moment.
shell-no-server = Ce site a besoin de WebAssembly, qui est désactivé dans ce navigateur.
shell-failed = Il y a eu un problème. Réessaie, s’il te plaît.
shell-screen-failed = Impossible de charger cet écran.
shell-screen-failed-detail = La connexion est peut-être coupée, ou Ninefold a été mis à jour.
shell-not-found = Il n’y a rien ici
shell-not-found-detail = Cette adresse ne mène nulle part. Elle est peut-être mal tapée ou incomplète.

settings-title = Réglages
settings-language = Langue
settings-language-failed = Impossible de charger cette langue. La première fois, il faut une connexion.
settings-theme = Thème
settings-theme-auto = Auto
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-confirm-taps = Toucher deux fois pour jouer
settings-confirm-taps-detail = Sur un écran tactile, touche une fois pour voir le coup, et une deuxième fois pour le jouer.
settings-effects = Sons
settings-effects-volume = Volume des sons
