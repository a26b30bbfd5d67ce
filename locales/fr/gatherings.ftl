made-up-guest = Invité { $number }
made-up-name = { $animal } { $adjective }
# Each is the same in both genders, so an animal may have either.
made-up-adjectives =
    Agile Aimable Alerte Brave Calme Célèbre Cosmique Drôle Dynamique Énergique Épique Espiègle
    Fantastique Fidèle Formidable Habile Héroïque Honnête Incroyable Intrépide Invincible Légendaire
    Libre Logique Magique Magnifique Mythique Noble Optimiste Paisible Polaire Rapide Robuste Sage
    Sincère Solaire Solide Splendide Superbe Sympa Tenace Tranquille
# None may be an insult, as blaireau, chameau, grue and manchot are.
made-up-animals =
    Abeille Aigle Alpaga Antilope Bison Caribou Castor Chamois Chevreuil Cigale Cigogne Colibri
    Colombe Cygne Dauphin Élan Fennec Flamant Gecko Goéland Guépard Hérisson Héron Hirondelle Ibis
    Jaguar Kangourou Kiwi Koala Léopard Libellule Lièvre Lion Luciole Lynx Mésange Panda Papillon
    Pélican Puma Renne Toucan

column-rank = Rang
column-name = Nom
column-score = Score
column-performance = Performance
column-sonneborn-berger = Sonneborn-Berger
column-wins = Victoires
column-draws = Matchs nuls
column-losses = Défaites

push-your-move = À toi de jouer contre { $opponent }
push-days =
    { $days ->
        [one] Tu as { $days } jour pour jouer ton coup.
       *[other] Tu as { $days } jours pour jouer ton coup.
    }
