music-title = Musik
music-volume = Lautstärke der Musik
music-silence = Stille
music-piece-tide = Ebbe und Flut
music-piece-lanterns = Lampions
music-piece-arcade = Arcade
music-piece-waltz = Spieluhr-Walzer

music-choose-file = Eigene Datei abspielen
music-too-large = „{ $name }“ ist größer als 100 MB.
music-unplayable = „{ $name }“ lässt sich nicht abspielen. Versuch es mit einer MP3-, Ogg- oder WAV-Datei.
music-not-kept = Dieser Browser kann „{ $name }“ nicht speichern. Die Datei läuft nur, bis du die Seite verlässt.
music-gone = Dieser Browser hat „{ $name }“ nicht mehr. Wähle die Datei noch einmal, um sie zu hören.
