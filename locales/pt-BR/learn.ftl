learn-title = Aprenda jogando
learn-intro = Lições curtas no tabuleiro, de um ou dois minutos cada, da primeira jogada aos planos para vencer.
learn-rules = Ler as regras
learn-openings = Explorar as aberturas
learn-failed = Não foi possível carregar as lições.
learn-progress =
    { $lessons ->
        [1] { $done } de 1 lição feita
       *[other] { $done } de { $lessons } lições feitas
    }
learn-all-done = Você fez todas as lições
learn-start = Começar
learn-continue = Continuar
learn-to-puzzles = Tentar um enigma
learn-lesson-new =
    { $steps ->
        [1] Lição { $number } · 1 passo
       *[other] Lição { $number } · { $steps } passos
    }
learn-lesson-begun = Lição { $number } · { $done } de { $steps } passos
learn-lesson-done = Lição { $number } · feita

lesson-failed = Não foi possível carregar a lição.
lesson-all = Todas as lições
lesson-done = Feita
lesson-step = Passo { $number } de { $steps }
lesson-solution = Jogue na casa destacada
lesson-again = Jogar de novo
lesson-next-step = Próximo
lesson-complete = Lição concluída!
lesson-next = Próxima lição
lesson-finish = Concluir
