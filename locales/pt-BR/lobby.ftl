lobby-invite = Convide alguém
lobby-invite-detail = Envie este link ou mostre o código para a pessoa escanear. A partida começa quando ela entrar.
lobby-only-here = Este link só funciona neste computador. Para convidar um celular por perto, inicie o Ninefold com --lan.
lobby-link = Link desta partida
lobby-link-failed = Não foi possível carregar o link.
lobby-qr = Código QR do link
lobby-copy = Copiar link
lobby-share = Enviar

lobby-invites = { $name } convidou você para jogar
lobby-host-is-guest = Quem convidou você joga como visitante, sem conta.
lobby-join = Entrar no jogo

lobby-challenged = Esperando { $name }
lobby-challenged-detail = A pessoa vê seu desafio em qualquer tela do Ninefold. Você pode ir para outra tela enquanto isso: avisamos quando ela aceitar.
lobby-declined = { $name } recusou o desafio.
lobby-withdrawn = O desafio foi retirado.
lobby-block = Recusar e bloquear

lobby-searching = Procurando adversário
lobby-searching-detail = Você vai enfrentar a próxima pessoa que pedir o mesmo jogo e o mesmo relógio.
lobby-nobody = Ninguém mais está procurando este jogo agora. Você pode continuar esperando ou jogar contra o computador.
lobby-search-cut = A busca termina depois de dez segundos sem conexão.
lobby-play-computer = Contra o computador
lobby-search-ended = A busca terminou
lobby-search-ended-detail = Ela foi cancelada, ou sua conexão caiu por mais de dez segundos.
lobby-search-again = Procurar de novo

lobby-closed = Esta partida foi anulada
lobby-closed-detail = Ela terminou antes de a segunda pessoa chegar.
