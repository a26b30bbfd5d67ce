moderation-title = Moderação
moderation-failed = Não foi possível carregar as denúncias.
moderation-reports = Denúncias
moderation-open =
    { $count ->
        [0] Nenhuma em aberto.
       *[other] As mais antigas primeiro. Cada uma fica aqui até você encerrá-la.
    }
moderation-time = { DATETIME($date, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
moderation-now-named = agora { $name }
moderation-suspended = em suspensão
moderation-act = Agir
moderation-act-on = Agir sobre { $name }
moderation-without-report = Sem denúncia
moderation-see-game = Ver a partida
moderation-verb =
    { $act ->
        [suspend] Suspender
        [reinstate] Readmitir
        [undo_ratings] Reverter pontuação
       *[close] Encerrar a denúncia
    }
moderation-question =
    { $act ->
        [suspend] Suspender { $name }?
       *[undo_ratings] Reverter as partidas ranqueadas de { $name }?
    }
moderation-warning =
    { $act ->
        [suspend] A pessoa abandona suas partidas online e não pode começar outras até ser readmitida.
       *[undo_ratings] O efeito dessas partidas é retirado da pontuação da pessoa e da de cada adversário. Não dá para voltar atrás.
    }

moderation-log = Histórico
moderation-log-detail = O que a moderação fez, do mais recente ao mais antigo.
moderation-former = um ex-jogador
moderation-entry =
    { $act ->
        [rename] Mudou o nome de { $name } para { $renamed }
        [suspend] Suspendeu { $name }
        [reinstate] Readmitiu { $name }
        [undo_ratings] Reverteu a pontuação de { $name }
       *[close] Encerrou uma denúncia sobre { $name }
    }
