music-title = Música
music-volume = Volume da música
music-silence = Silêncio
music-piece-tide = Maré mansa
music-piece-lanterns = Lanternas de papel
music-piece-arcade = Fliperama
music-piece-waltz = Valsa do relógio

music-choose-file = Tocar um arquivo meu
music-too-large = “{ $name }” tem mais de 100 MB.
music-unplayable = Não dá para tocar “{ $name }”. Tente um arquivo MP3, Ogg ou WAV.
music-not-kept = Este navegador não consegue guardar “{ $name }”, então a música só toca até você sair.
music-gone = Este navegador não tem mais “{ $name }”. Escolha o arquivo de novo para ouvir.
