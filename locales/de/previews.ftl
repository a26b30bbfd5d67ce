preview-site = Ninefold
preview-picture = Ein Brett für { $rules }.
# Each is set into sentences as it is, so it has no adjective to agree.
preview-rules =
    { $rules ->
       *[standard] Ultimate Tic-Tac-Toe
        [most-boards] Ultimate Tic-Tac-Toe (meiste Bretter)
        [open-boards] Ultimate Tic-Tac-Toe (offene Bretter)
        [classic] Tic-Tac-Toe (klassisch)
    }

preview-invitation = { $name } lädt dich zu einem Spiel ein
preview-invitation-detail = Spiel { $rules } im Browser. Du brauchst kein Konto.
preview-game = { $x } gegen { $o }
preview-game-won = { $winner } hat { $loser } besiegt
preview-game-drawn = { $x } gegen { $o }: unentschieden
preview-game-detail =
    { $moves ->
        [0] Eine Runde { $rules }.
        [one] Eine Runde { $rules }, nach 1 Zug.
       *[other] Eine Runde { $rules }, nach { $moves } Zügen.
    }

preview-position = Was würdest du spielen?
preview-position-detail = { $mark } ist in dieser Runde { $rules } am Zug.
preview-puzzle = Kannst du dieses Rätsel lösen?
preview-puzzle-detail = Finde in dieser Runde { $rules } den richtigen Zug für { $mark }.
