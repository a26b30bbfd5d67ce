club-failed = Não foi possível carregar o clube.
club-closed = Só para membros
club-closed-detail = Este aparelho não tem lugar no clube, ou o clube não existe mais. Um código pessoal traz o seu lugar de volta.
club-enter-code = Digitar um código
club-summary =
    Você é { $name } · { $members ->
        [1] 1 membro
       *[other] { $members } membros
    }
club-sections = Partes do clube
club-tab =
    { $tab ->
       *[events] Eventos
        [practice] Treino
        [members] Membros
    }

club-no-tournaments = Nenhum até agora.
club-season = A temporada
club-season-empty = A tabela é preenchida conforme os torneios terminam.
club-season-detail = Desde { DATETIME($date, day: "numeric", month: "long", year: "numeric") }. Vitória vale 1 ponto, e empate vale ½.
club-games = Partidas
club-attendance =
    { $tournaments ->
        [1] 1 torneio
       *[other] { $tournaments } torneios
    }{ $won ->
        [0] {""}
       *[other] , venceu { $won }
    }
club-new-season = Nova temporada
club-season-question = Começar uma nova temporada?
club-season-warning = A tabela recomeça do zero. Os torneios passados mantêm seus resultados.

club-tasks = Lições e enigmas
club-tasks-detail = Os membros encontram as tarefas aqui, e você vê quem fez cada uma.
club-own-tasks =
    { $tasks ->
        [0] Nenhuma tarefa por enquanto.
       *[other] Você fez { $done } de { $tasks }.
    }
club-puzzle = Enigma { $number }
club-done =
    { $kind ->
        [puzzle] Tentou
       *[lesson] Fez
    }
club-not-done =
    { $kind ->
        [puzzle] Não tentou
       *[lesson] Não fez
    }
club-done-by =
    { $kind ->
        [puzzle] Tentado por { $done } de { $members }
       *[lesson] Feita por { $done } de { $members }
    }
club-slip = Para voltar a { $club }, digite isto em { $address }
club-remove-task = Tirar { $name } da lista
club-set-work = Passar tarefa
club-set-puzzles = { $count } enigmas
club-set-lesson = Uma lição
club-lessons-failed = Não foi possível carregar as lições.
club-set = Passar lição
club-set-named = Passar lição: { $name }
club-is-set = Na lista
club-mistakes = Erros mais comuns
club-mistakes-failed = O treinador não conseguiu ler as partidas.
club-mistakes-reading =
    O treinador leu { $reviewed } de { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    }…
club-mistakes-detail =
    { $games ->
        [0] O treinador vai ler as partidas do clube assim que houver algumas.
        [1] O que o treinador achou na única partida do clube.
       *[other] O que o treinador achou nas últimas { $games } partidas do clube.
    }
club-times = { $count }×
club-worksheet = No papel
club-worksheet-detail = Seis enigmas em uma página e as respostas em outra.
club-make-worksheet = Criar uma folha

club-invite = Convidar membros
club-new-code = Novo código
club-new-code-question = Trocar o código do clube?
club-new-code-detail = O código antigo e o link dele param de funcionar. Os membros continuam no clube.
club-own-code = Seu código pessoal
club-own-code-detail = Ele leva o seu lugar para outro aparelho. Anote e não mostre a ninguém.
club-host-code-detail = É o único jeito de voltar ao clube se este navegador esquecer você. Anote: quem tiver o código pode assumir a organização.
club-show-code = Ver meu código
club-hide-code = Esconder meu código
club-not-you = Não é você?
club-member-code = Este código pessoal leva o lugar desse membro para outro aparelho.
club-print-codes = Imprimir os códigos de todos
club-remove-detail = A pessoa perde o lugar e os pontos, e o nome dela sai da classificação.
club-exit =
    { $act ->
        [delete] Excluir o clube
       *[leave] Sair do clube
    }
club-exit-question =
    { $act ->
        [delete] Excluir { $name }?
       *[leave] Sair de { $name }?
    }
club-exit-detail =
    { $act ->
        [delete] Os membros, os torneios e as partidas do clube são excluídos para sempre.
       *[leave] Você perde o lugar e os pontos, e o seu nome sai da classificação.
    }
