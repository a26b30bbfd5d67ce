made-up-guest = Gast { $number }
made-up-name = { $adjective } { $animal }
# Every animal is masculine, so that every adjective agrees. Left out as slang: Warmer, Scharfer,
# Flotter, Fixer, Kauz, Hirsch, Hecht, Lachs.
made-up-adjectives =
    Bunter Cleverer Cooler Edler Ehrlicher Eifriger Emsiger Fairer Findiger Fitter Fleißiger Flinker
    Freundlicher Froher Fröhlicher Geduldiger Geschickter Glücklicher Goldener Heiterer Kluger Kühner
    Leiser Lieber Lustiger Mächtiger Munterer Mutiger Netter Pfiffiger Ruhiger Sanfter Schlauer
    Schneller Sonniger Starker Stolzer Tapferer Treuer Wacher Weiser Witziger
made-up-animals =
    Adler Albatros Bär Biber Bison Dachs Delfin Eisbär Eisvogel Elch Falke Falter Fink Flamingo Gecko
    Gepard Habicht Hamster Igel Jaguar Koala Kolibri Kranich Lemur Leopard Löwe Luchs Orca Panda
    Panther Papagei Pelikan Pinguin Puma Rabe Seehund Seestern Spatz Specht Storch Tukan Waschbär

column-rank = Platz
column-name = Name
column-score = Punkte
column-performance = Leistung
column-sonneborn-berger = Sonneborn-Berger
column-wins = Siege
column-draws = Unentschieden
column-losses = Niederlagen

push-your-move = Du bist dran gegen { $opponent }
push-days =
    { $days ->
        [one] Du hast einen Tag Zeit für deinen Zug.
       *[other] Du hast { $days } Tage Zeit für deinen Zug.
    }
