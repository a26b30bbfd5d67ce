openings-title = Aperturas
openings-back-to-review = Volver al repaso
openings-rules = Reglas
openings-failed = No se pudo cargar el libro de aperturas.
openings-from-the-start = Empezar desde la primera jugada
openings-first-move = La primera jugada
openings-estimates = Probabilidades de la { $mark }, según las estima el motor.
openings-beyond = Esta posición ya no está en el libro.
openings-analyse = Analizar esta posición

openings-unknown = No está en el libro
openings-on-server =
    { $games ->
        [one] 1 partida aquí
       *[other] { $games } partidas aquí
    }
openings-made =
    { $won ->
        [0] La jugaste { $games }×
       *[other] La jugaste { $games }×, ganaste { $won }
    }
openings-met =
    { $won ->
        [0] Te la jugaron { $games }×
       *[other] Te la jugaron { $games }×, ganaste { $won }
    }
