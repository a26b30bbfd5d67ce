studies-title = Meus estudos
studies-study = Estudo
studies-untitled = Estudo sem nome
studies-copy-name = { $name } (cópia)
studies-size =
    { $chapters ->
        [1] 1 capítulo
       *[other] { $chapters } capítulos
    } · { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    }

studies-new = Nova análise
studies-none = Você ainda não tem estudos. No tabuleiro de análise, escolha “Estudo” para dar um nome às suas variantes e comentários e guardar tudo aqui.
studies-more = Ver mais
studies-list-failed = Não foi possível carregar seus estudos.
studies-sign-in = Entre na conta para ter seus estudos nos outros aparelhos.
studies-only-here = Seus estudos só estão neste navegador. Para não perdê-los, use “Salvar em arquivo”, em “Minhas partidas”.
studies-drafts = Ainda sem nome
studies-drafts-detail = Este aparelho guarda suas últimas { $most } análises que têm variantes ou anotações.
studies-drafts-until-signed-out = Ao sair da conta, elas são apagadas.
studies-delete-named = Excluir “{ $name }”

studies-keep = Guardar como estudo
studies-keep-detail = Um estudo tem nome e capítulos, e fica em “Meus estudos”.
studies-name = Nome
studies-save = Salvar
studies-kept = Está salvo em “Meus estudos”.
studies-someone-elses = “{ $name }” é o estudo de outra pessoa. Você pode testar jogadas nele e mudar uma cópia só sua.
studies-only-trying = Suas jogadas aqui não ficam guardadas. Para guardar, escolha “Estudo” e salve uma cópia.
studies-save-copy = Salvar uma cópia
studies-download = Baixar como registro
studies-delete = Excluir o estudo
studies-delete-question = Excluir “{ $name }”?
studies-delete-detail = Todas as jogadas e os comentários somem, e os links para ele param de funcionar. Não dá para voltar atrás.
studies-engine = Valores do motor
studies-engine-detail = Nas casas, em todas as posições

studies-chapters = Capítulos
studies-chapter = Capítulo { $number }
studies-chapter-name = Nome do capítulo { $number }
studies-move-chapter = Subir o capítulo { $number }
studies-delete-chapter = Excluir o capítulo { $number }
studies-delete-chapter-detail = As jogadas e os comentários do capítulo somem junto. Não dá para voltar atrás.
studies-add-chapter = Novo capítulo
studies-add-from-here = Novo capítulo a partir desta posição
studies-add-to-study = Adicionar ao estudo

studies-all-of-it = Com todas as variantes e comentários
studies-open-pasted = Abrir como estudo
studies-not-a-study = Não dá para abrir isto como estudo. { $cause }

studies-forked = Este estudo também foi mudado em outro lugar. Suas mudanças ficam aqui, em uma cópia.
studies-gone = Este estudo foi excluído.
studies-not-here = Este aparelho não tem esse estudo.
studies-open-failed = Não foi possível carregar o estudo.
studies-refused = O estudo só está neste aparelho. { $cause }
studies-shared-later = O link vai mostrar suas mudanças assim que este aparelho se conectar ao servidor.
studies-shared-line-only = Neste site, o link só leva a variante que está na tela. Para enviar tudo, escolha “Estudo” e baixe o registro.
studies-too-many-chapters = Um estudo pode ter no máximo { $most } capítulos.
studies-full = Este estudo está cheio. Exclua alguma coisa ou continue em um novo.
