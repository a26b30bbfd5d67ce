data-state = Este aparelho
data-away =
    Sem conexão com o servidor, só aparecem as partidas deste aparelho. { $unsent ->
        [0] As outras aparecem quando a conexão voltar.
        [1] 1 delas será enviada quando a conexão voltar.
       *[other] { $unsent } delas serão enviadas quando a conexão voltar.
    }
data-forked = Uma partida continuou de outro jeito em outro aparelho. As duas versões foram guardadas, como partidas separadas.
data-wiped = O armazenamento deste navegador foi apagado. O que você jogou desde que abriu esta página está guardado. O que era mais antigo e só estava neste aparelho se perdeu.
data-unsaved = O armazenamento deste navegador está cheio ou desativado. Você pode continuar jogando, mas as partidas e o progresso que não chegaram ao servidor vão se perder quando você fechar esta página.
data-unsaved-static = O armazenamento deste navegador está cheio ou desativado. Você pode continuar jogando, mas as partidas novas e o progresso vão se perder quando você fechar esta página, a não ser que os salve em arquivo.
data-unreadable =
    { $count ->
        [1] Não é possível ler 1 item guardado. Ele ficou separado e vai junto quando você salvar em arquivo.
       *[other] Não é possível ler { $count } itens guardados. Eles ficaram separados e vão junto quando você salvar em arquivo.
    }
data-refused = O servidor não aceitou uma partida, então ela só está neste aparelho. { $cause }
data-open-game = Abrir a partida

data-title = Seus dados
data-detail = As partidas, os estudos, as lições, os enigmas e os ajustes deste aparelho em um só arquivo. Carregar um arquivo acrescenta ao que já está aqui.
data-detail-static = Suas partidas, estudos, lições, enigmas e ajustes só estão neste navegador. Salve para não perder nada ou para levar a outro lugar. Carregar um arquivo acrescenta ao que já está aqui.
data-save = Salvar em arquivo
data-load = Carregar arquivo
data-loaded =
    { $loaded ->
        [0] Seu progresso e seus ajustes foram carregados.
        [1] 1 partida foi carregada, com seu progresso e seus ajustes.
       *[other] { $loaded } partidas foram carregadas, com seu progresso e seus ajustes.
    }
data-loaded-with-studies = Partidas carregadas: { $loaded }. Estudos carregados: { $studies }. Seu progresso e seus ajustes também vieram.
data-loaded-some = Partidas carregadas: { $loaded }. Ficaram de fora: { $refused }. { $cause }
data-too-large = Esse arquivo é grande demais. Ele pode ter no máximo { $most } MB.
data-too-new = Esse arquivo é de uma versão mais nova do Ninefold.
data-foreign = Esse arquivo não foi criado por “Salvar em arquivo”, ou está incompleto. Para ler o registro de uma partida, use “Colar”, em “Analisar”.
