you-failed = Não foi possível carregar seu progresso.
you-with-account = Seu progresso acompanha sua conta.
you-without-account = Seu progresso fica guardado neste navegador.
you-sign-in = Guardar em uma conta

you-opponents = Adversários
you-opponents-summary = Venceu { $beaten } de 10 · { $stars } de { $most } estrelas
you-to-opponents = Escolher um

you-habits = Erros
you-habits-summary = O que o treinador acha nas suas partidas
you-exercises =
    { $learned ->
        [0] { $open } em treino
        [1] { $open } em treino · 1 superado de vez
       *[other] { $open } em treino · { $learned } superados de vez
    }
you-to-mistakes = Corrigir
you-habits-too-few = Depois de { $needed } partidas revisadas, você verá aqui quais tipos de erro estão ficando mais raros.
you-habits-so-far = { $count } de { $needed }
you-habits-none = O treinador não achou nenhum erro de um tipo definido nas suas últimas partidas.
you-habits-key = Suas últimas { $half } partidas revisadas, comparadas com as { $half } anteriores.
you-habit-rarer = Diminuindo
you-habit-earlier = { $count } antes
you-habit-lately = { $count } agora
you-habit =
    { $habit ->
        [sending] Mandar para o tabuleiro errado
        [free_moves] Dar jogadas livres
        [defence] Não ver ameaças
        [chances] Perder chances
        [lines] Esquecer as linhas grandes
        [safe_moves] Ficar sem jogadas seguras
        [traps] Deixar de montar armadilhas
        [sacrifices] Jogar com cuidado demais
       *[other] Outros erros
    }

you-puzzles = Enigmas
you-puzzles-summary = Sua pontuação após cada enigma
you-to-puzzles = Resolver um
you-daily-streak = { $days } dias seguidos
you-best-run = Melhor sequência: { $run } seguidos
you-no-puzzles = O gráfico da sua pontuação aparece aqui depois dos primeiros enigmas.
you-puzzles-earlier = Sua pontuação é { $rating }.
you-online = Online
you-online-summary = Sua pontuação após cada partida ranqueada
you-to-profile = Seu perfil
you-online-away = Sua pontuação online aparece aqui quando houver conexão com o servidor.

you-games = Partidas
you-games-summary = As últimas que você jogou
you-to-games = Ver todas
you-record = Nas últimas: venceu { $won }, empatou { $drawn }, perdeu { $lost }
