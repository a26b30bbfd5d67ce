guide-title = Comment jouer
guide-intro = Le super morpion, c’est neuf parties de morpion dans une dixième, avec une petite règle qui change tout.

guide-title-send = Tu choisis où l’autre joue
guide-text-send = La case que tu prends désigne la grille où ton adversaire doit jouer. Ici, O prend une case en haut à gauche : X doit donc répondre dans la grille en haut à gauche.
guide-title-win = Aligne trois symboles, gagne une grille
guide-text-win = Fais une ligne dans une petite grille, et elle est à toi. Une grille pleine sans ligne n’a pas de gagnant, et ne compte pour personne.
guide-title-free = Une grille terminée donne un coup libre
guide-text-free = Si on t’envoie dans une grille gagnée ou pleine, tu peux jouer dans n’importe quelle grille ouverte. C’est un gros cadeau : réfléchis bien avant de l’offrir.
guide-title-line = Aligne trois grilles, gagne la partie
guide-text-line = En rangée, en colonne ou en diagonale. Si toutes les grilles sont terminées et qu’il n’y a pas de ligne, c’est match nul.

guide-variants = D’autres façons de jouer
guide-variant-most-boards = Mêmes règles, mais si toutes les grilles sont terminées sans former de ligne, la victoire va au camp qui en a gagné le plus. À égalité, c’est match nul.
guide-variant-open-boards = Le jeu d’origine, sur papier. Une grille gagnée reste en jeu jusqu’à ce qu’elle soit pleine, et appartient toujours au premier camp qui l’a gagnée.
guide-variant-classic = Le jeu que tout le monde connaît : une grille, trois symboles à aligner. Au niveau 10, l’ordinateur n’y perd jamais.

guide-keyboard = Au clavier
guide-keys = Va sur la grille avec Tab, déplace-toi avec les flèches et joue avec Entrée. Hors de la grille, les flèches gauche et droite font défiler les coups.
