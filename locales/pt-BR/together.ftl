together-title = Jogar juntos
together-summary = Com a turma, um clube ou amigos. Ninguém precisa de conta.

together-have-code = Tem um código?
together-code-detail = Digite o código de um torneio, de um clube ou o seu código pessoal.
together-code = Código
together-code-example = KTW 482
together-go = Ir
together-code-failed = Não foi possível conferir o código.
together-scan-or-type = Escaneie aqui, ou acesse { $address } e digite
together-link = Link

together-welcome = Você recebeu um convite para este clube.
together-welcome-back = Este é o lugar de { $name }. Se você entrar por aqui, esse lugar deixa de valer em qualquer outro aparelho.
together-name-seen = Só os membros do clube veem seu nome.
together-name-made-up = Você recebe um nome inventado, como Coala Genial.
together-join-club = Entrar no clube
together-take-place = Sou eu
together-been-before = Já esteve aqui em outro aparelho? Digite seu código pessoal e mantenha seus pontos.

together-clubs = Clubes
together-clubs-detail = Um grupo que sempre se encontra, com tabela da temporada e tarefas para treinar.
together-clubs-failed = Não foi possível carregar seus clubes.
together-host = Organização
together-member = Membro
together-found-club = Criar um clube
together-found = Criar o clube
together-club-name = Nome do clube
together-club-example = Clube de matemática
together-host-name = Seu nome no clube
together-made-up-names = Nomes inventados
together-made-up-names-detail = Ninguém digita nome: todos recebem um, como Coala Genial.

together-tournaments = Torneios
together-tournaments-detail = Cada pessoa entra pelo celular, e a página forma os pares e conta os pontos.
together-tournaments-failed = Não foi possível carregar seus torneios.
together-host-tournament = Organizar um torneio
together-event =
    { $status ->
        [waiting] Começa em breve
        [playing] Em andamento
       *[over] { DATETIME($date, day: "numeric", month: "long") }{ $rank ->
            [0] {""}
           *[other] , { $rank }º lugar
        }
    }
together-open = Abrir
together-open-named = Abrir { $name }

together-friends = Amigos
together-friends-detail = Veja quem está online e desafie para uma partida rápida ou de vários dias.
together-to-friends = Seus amigos

together-rank = #
together-name = Nome
together-points = Pontos
together-print = Imprimir
together-change = Editar { $name }
together-new-name = Novo nome
together-make-up-name = Inventar um
together-rename = Renomear
together-remove = Remover
together-remove-question = Remover { $name }?
