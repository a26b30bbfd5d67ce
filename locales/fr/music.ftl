music-title = Musique
music-volume = Volume de la musique
music-silence = Silence
music-piece-tide = Marée lente
music-piece-lanterns = Lampions
music-piece-arcade = Arcade
music-piece-waltz = Valse mécanique

music-choose-file = Écouter un de mes fichiers
music-too-large = « { $name } » dépasse 100 Mo.
music-unplayable = Impossible de lire « { $name } ». Essaie un fichier MP3, Ogg ou WAV.
music-not-kept = Ce navigateur ne peut pas garder « { $name } » : tu ne l’entendras que jusqu’à ton départ.
music-gone = Ce navigateur n’a plus « { $name } ». Choisis à nouveau le fichier pour l’écouter.
