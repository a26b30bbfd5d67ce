### The choice of music.

music-title = Music
music-volume = Volume of music
music-silence = Silence
music-piece-tide = Slow tide
music-piece-lanterns = Paper lanterns
music-piece-arcade = Arcade
music-piece-waltz = Clockwork waltz

## A file from the player's device

music-choose-file = Play a file of mine
music-too-large = “{ $name }” is over 100 MB.
music-unplayable = “{ $name }” cannot be played. Try an MP3, Ogg or WAV file.
music-not-kept = This browser cannot keep “{ $name }”, so it plays only until you leave.
music-gone = This browser no longer has “{ $name }”. Choose the file again to hear it.
