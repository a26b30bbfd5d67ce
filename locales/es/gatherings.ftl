made-up-guest = Visitante { $number }
# Every animal is masculine, and no adjective shows a gender. Many animals are insults or slang in some
# country (pato, sapo, perico, venado, camello), so check a new one widely.
made-up-name = { $animal } { $adjective }
made-up-adjectives =
    Admirable Ágil Alegre Amable Amigable Audaz Brillante Capaz Constante Cordial Cortés Elegante Entusiasta
    Estelar Feliz Fenomenal Fiel Firme Formidable Fuerte Genial Gentil Hábil Increíble Inteligente Invencible
    Jovial Leal Libre Noble Optimista Paciente Polar Prudente Radiante Sagaz Sonriente Tenaz Valiente Veloz
made-up-animals =
    Albatros Alce Antílope Armadillo Bisonte Búfalo Canario Canguro Caribú Castor Cisne Colibrí Cóndor Delfín
    Erizo Faisán Flamenco Gorrión Guepardo Halcón Hámster Ibis Jaguar Jilguero Kiwi Koala Lémur León Leopardo
    Lince Narval Ocelote Panda Pelícano Pingüino Puma Quetzal Reno Ruiseñor Tejón Tucán Yak

column-rank = Puesto
column-name = Nombre
column-score = Puntos
column-performance = Rendimiento
column-sonneborn-berger = Sonneborn-Berger
column-wins = Victorias
column-draws = Empates
column-losses = Derrotas

push-your-move = Te toca contra { $opponent }
push-days =
    { $days ->
        [one] Tienes un día para jugar.
       *[other] Tienes { $days } días para jugar.
    }
