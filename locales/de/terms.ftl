terms-rules-name =
    { $rules ->
       *[standard] Ultimate
        [most-boards] Meiste Bretter
        [open-boards] Offene Bretter
        [classic] Klassisch
    }
terms-rules-summary =
    { $rules ->
       *[standard] Hol drei kleine Bretter in einer Reihe.
        [most-boards] Ohne Reihe siegt, wer mehr Bretter hat.
        [open-boards] Gewonnene Bretter sind offen, bis sie voll sind.
        [classic] Ein Brett, drei in einer Reihe.
    }
terms-rated = gewertet
terms-days =
    { $days ->
        [one] 1 Tag pro Zug
       *[other] { $days } Tage pro Zug
    }

# Proper names, with no article and no ending: "gegen Hase".
terms-level-name =
    { $level ->
        [1] Entchen
        [2] Hase
        [3] Hörnchen
        [4] Otter
        [5] Fuchs
        [6] Eule
        [7] Wolf
        [8] Tiger
        [9] Drache
       *[10] Sphinx
    }
terms-level-number = Stufe { $level }
terms-level-title = { terms-level-name }, Stufe { $level }
terms-level-habit =
    { $level ->
        [1] Spielt fast nur drauflos
        [2] Hoppelt los, ohne zu schauen
        [3] Holt auch die falschen Bretter
        [4] Tappt noch in Zwei-Zug-Fallen
        [5] Durchschaut Zwei-Zug-Fallen
        [6] Sieht Siege drei Züge voraus
        [7] Wittert Drei-Zug-Fallen
        [8] Verschenkt selten einen Sieg
        [9] Lässt sich fast nie ködern
       *[10] Spielt Endspiele perfekt
    }
