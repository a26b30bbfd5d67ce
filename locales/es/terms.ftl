terms-rules-name =
    { $rules ->
       *[standard] Ultimate
        [most-boards] Más tableros
        [open-boards] Tableros abiertos
        [classic] Clásico
    }
terms-rules-summary =
    { $rules ->
       *[standard] Gana tres tableros pequeños en línea.
        [most-boards] Sin línea, gana quien tenga más tableros.
        [open-boards] Los tableros ganados siguen hasta llenarse.
        [classic] Un tablero, tres en línea.
    }
terms-rated = puntuable
terms-days =
    { $days ->
        [one] 1 día por jugada
       *[other] { $days } días por jugada
    }

# Proper names, which take no article: "Le ganaste a Nutria".
terms-level-name =
    { $level ->
        [1] Patito
        [2] Conejo
        [3] Ardilla
        [4] Nutria
        [5] Zorro
        [6] Búho
        [7] Lobo
        [8] Tigre
        [9] Dragón
       *[10] Esfinge
    }
terms-level-number = Nivel { $level }
terms-level-title = { terms-level-name }, nivel { $level }
terms-level-habit =
    { $level ->
        [1] Juega casi al azar
        [2] Salta sin mirar
        [3] Gana tableros que debería dejar
        [4] Puede caer en trampas de 2 jugadas
        [5] Ve venir trampas de 2 jugadas
        [6] Ve una victoria a 3 jugadas
        [7] Olfatea trampas de 3 jugadas
        [8] Rara vez deja escapar una victoria
        [9] Casi nunca muerde el anzuelo
       *[10] Juega finales perfectos
    }
