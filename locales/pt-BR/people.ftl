people-failed = Não foi possível carregar seus amigos.
people-followed = Quem você segue
people-no-friends = Ninguém ainda. Siga uma conta pelo nome, ou qualquer pessoa pelo menu que fica embaixo de uma partida entre vocês.
people-account-name = Nome de uma conta
people-follow = Seguir
people-following = Seguindo
people-challenged = recebeu seu desafio
people-unfollow = Deixar de seguir
people-online = Online
people-offline = Ausente
people-score = Você venceu { $wins }, empatou { $draws }, perdeu { $losses }
people-more = Mais sobre { $name }

people-challenges = Desafios para você
people-answer = Responder
people-answer-named = Responder a { $name }
people-challenge = Desafiar
people-challenge-named = Desafiar { $name }
people-pace = Minutos + segundos por jogada, ou dias por jogada
people-days =
    { $days ->
        [1] 1 dia
       *[other] { $days } dias
    }
people-send-challenge = Enviar o desafio

# "Valeu", since "obrigado" would give the speaker a gender.
people-phrase =
    { $phrase ->
        [good_luck] Boa sorte
        [nice_move] Boa jogada
        [oops] Ops
       *[thanks] Valeu
        [good_game] Bom jogo
        [well_played] Jogou bem
    }
people-says = { $name }: “{ $words }”
people-you-said = Você disse “{ $words }”

people-notices = Avisar quando for minha vez
people-notices-detail = Um aviso neste aparelho, para todas as suas partidas lentas.
people-notices-asking = Pedindo ao navegador…
people-notices-denied = Este navegador não permite avisos daqui. Você pode mudar isso nas configurações dele para este site.
people-no-notices = Os avisos não chegam a este navegador. O título da aba e o ícone do app mostram quando é a sua vez.

people-block = Bloquear
people-block-detail = Vocês nunca vão se enfrentar, a não ser em torneios.
people-blocked = Você bloqueou { $name }. Dá para desbloquear em “Amigos”.
people-blocked-title = Pessoas bloqueadas
people-is-blocked = Você bloqueou
people-unblock = Desbloquear
people-unblock-named = Desbloquear { $name }
people-report = Denunciar à moderação
people-complaint =
    { $reason ->
        [name] Nome ofensivo
        [cheating] Trapaça
       *[conduct] Falta de educação
    }
people-reported = Agradecemos. Sua denúncia está com a moderação.
