made-up-guest = Visitante { $number }
made-up-name = { $animal } { $adjective }
# Each adjective is the same in both genders.
made-up-adjectives =
    Admirável Ágil Alegre Amável Audaz Brilhante Capaz Confiante Contente Cordial Cortês Elegante
    Exemplar Feliz Fenomenal Fiel Firme Forte Genial Gentil Hábil Imbatível Incrível Inteligente
    Jovial Leal Legal Livre Nobre Notável Original Otimista Paciente Prudente Radiante Sagaz
    Sorridente Triunfante Valente Veloz Viajante Vibrante
# Many animals are insults or slang in Brazil (anta, baleia, galinha, macaco, mariposa, veado), so add with care.
made-up-animals =
    Abelha Águia Albatroz Andorinha Arara Bisão Calopsita Canário Canguru Capivara Castor Chinchila
    Cisne Coala Condor Falcão Gaivota Garça Golfinho Grilo Guepardo Iguana Jabuti Jaguar Joaninha
    Leão Leopardo Lhama Lince Onça Panda Pardal Pelicano Pinguim Polvo Puma Quati Sabiá Suricato
    Tamanduá Tatu

column-rank = Lugar
column-name = Nome
column-score = Pontos
column-performance = Desempenho
column-sonneborn-berger = Sonneborn-Berger
column-wins = Vitórias
column-draws = Empates
column-losses = Derrotas

push-your-move = Sua vez contra { $opponent }
push-days =
    { $days ->
        [1] Você tem um dia para jogar.
       *[other] Você tem { $days } dias para jogar.
    }
