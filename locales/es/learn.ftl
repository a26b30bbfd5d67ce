learn-title = Aprende jugando
learn-intro = Lecciones cortas en el tablero, de uno o dos minutos, desde tu primera jugada hasta los planes para ganar.
learn-rules = Leer las reglas
learn-openings = Explorar las aperturas
learn-failed = No se pudieron cargar las lecciones.
learn-progress =
    { $lessons ->
        [one] Llevas { $done } de { $lessons } lección
       *[other] Llevas { $done } de { $lessons } lecciones
    }
learn-all-done = Terminaste todas las lecciones
learn-start = Empezar
learn-continue = Continuar
learn-to-puzzles = Probar un acertijo
learn-lesson-new =
    { $steps ->
        [one] Lección { $number } · { $steps } paso
       *[other] Lección { $number } · { $steps } pasos
    }
learn-lesson-begun = Lección { $number } · { $done } de { $steps } pasos
learn-lesson-done = Lección { $number } · hecha

lesson-failed = No se pudo cargar la lección.
lesson-all = Todas las lecciones
lesson-done = Hecha
lesson-step = Paso { $number } de { $steps }
lesson-solution = Juega en la casilla señalada
lesson-again = Repetir
lesson-next-step = Siguiente
lesson-complete = ¡Lección completada!
lesson-next = Próxima lección
lesson-finish = Terminar
