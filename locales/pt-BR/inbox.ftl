inbox-label = Aviso
inbox-dismiss = Dispensar

inbox-title =
    { $kind ->
        [friend] { $name } entrou
        [paired] Achamos alguém
       *[turn] Sua vez
        [draw] Empate oferecido
        [takeback] Pedido: desfazer
        [rematch] Revanche pedida
        [won] Você venceu
        [lost] Você perdeu
        [drawn] Empate
        [aborted] Partida anulada
        [declined] Desafio recusado
    }
inbox-against = Contra { $name }
inbox-by = Por { $name }
inbox-begun = A partida começou
inbox-due =
    { $seconds ->
        [0] Jogue já ou perca
       *[other] Jogue em até { $seconds } s
    }
inbox-claim = Podem pedir vitória

inbox-challenge = Um desafio
inbox-from = De { $name }

inbox-to-club = Voltar ao clube
inbox-to-club-detail = Próxima tarefa

inbox-seeking = Procurando
inbox-seeking-detail = Ninguém ainda
inbox-cancel-seek = Cancelar a busca

inbox-cut-game = Seu jogo continua
inbox-cut-seek = A busca parou
inbox-seek-lost = Busca encerrada
inbox-seek-lost-detail = A conexão caiu

inbox-signed-out = Fora da conta
inbox-sign-in = Entre de novo
inbox-suspended = Suspensão
inbox-suspended-detail = Do jogo online
