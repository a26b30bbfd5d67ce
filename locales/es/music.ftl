music-title = Música
music-volume = Volumen de la música
music-silence = Silencio
music-piece-tide = Marea lenta
music-piece-lanterns = Faroles de papel
music-piece-arcade = Arcade
music-piece-waltz = Vals de relojería

music-choose-file = Poner un archivo mío
music-too-large = «{ $name }» pasa de 100 MB.
music-unplayable = No se puede reproducir «{ $name }». Prueba con un archivo MP3, Ogg o WAV.
music-not-kept = Este navegador no puede guardar «{ $name }», así que solo sonará hasta que te vayas.
music-gone = Este navegador ya no tiene «{ $name }». Vuelve a elegir el archivo para escucharlo.
