preview-site = Ninefold
preview-picture = Un tablero de { $rules }.
preview-rules =
    { $rules ->
       *[standard] tres en raya Ultimate
        [most-boards] tres en raya Ultimate (más tableros)
        [open-boards] tres en raya Ultimate (tableros abiertos)
        [classic] tres en raya clásico
    }

preview-invitation = { $name } te invita a una partida
preview-invitation-detail = Juega al { $rules } en tu navegador. No necesitas cuenta.
preview-game = { $x } contra { $o }
preview-game-won = { $winner } le ganó a { $loser }
preview-game-drawn = { $x } empató con { $o }
preview-game-detail =
    { $moves ->
        [0] Una partida de { $rules }.
        [one] Una partida de { $rules }, tras 1 jugada.
       *[other] Una partida de { $rules }, tras { $moves } jugadas.
    }

preview-position = ¿Qué jugarías tú?
preview-position-detail = Le toca a la { $mark } en esta partida de { $rules }.
preview-puzzle = ¿Puedes resolver este acertijo?
preview-puzzle-detail = Encuentra la jugada correcta para la { $mark } en esta partida de { $rules }.
