## Why a board matters

stake-centre = O centro é o tabuleiro mais útil.
stake-movers-line = { Mover } queria esse tabuleiro para formar { the-line }.
stake-opponents-line = { Opponent } queria esse tabuleiro para formar { the-line }.
stake-both-lines = Os dois lados precisavam desse tabuleiro para uma linha.
stake-movers-last = Só faltava esse tabuleiro para { mover } vencer a partida.
stake-opponents-last = Só faltava esse tabuleiro para { opponent } vencer a partida.
stake-both-last = Quem ganhasse esse tabuleiro venceria a partida.
consequence-loss = Depois desta jogada, { opponent } podia forçar a vitória.
consequence-win = A jogada força a vitória.
consequence-price =
    { $gift ->
        [free_move] Isso dá uma jogada livre para { opponent }, mas vale a pena.
       *[board] Isso oferece outro tabuleiro para { opponent }, mas vale a pena.
    }
consequence-draw = A jogada segura o empate.

## Mistakes

fault-missed-win =
    .headline = { Mover } deixou a vitória passar
    .summary =
        { $board ->
            [0] { Mover } tinha dois em linha e poderia ter vencido já nesta jogada.
           *[other] Bastava uma jogada no { named-board } para vencer a partida.
        }
fault-ended-level =
    .headline = { Mover } se contentou com o empate
    .summary = Esta jogada terminou a partida sem ninguém vencer. Com outra, o jogo continuaria.
fault-ended-behind =
    .headline = { Mover } terminou a partida cedo demais
    .summary = Esta jogada terminou o último tabuleiro quando { opponent } tinha ganhado mais tabuleiros.
fault-sent-to-win =
    .headline = { Mover } abriu caminho para { opponent } vencer
    .summary = Bastava uma jogada no { named-board } para { opponent } vencer. Esta jogada { sent-opponent-there }.
fault-free-move-to-win =
    .headline = { Mover } entregou a partida dando jogada livre
    .summary = Esta jogada apontou para um tabuleiro terminado. Assim, { opponent } podia jogar em qualquer lugar e vencer no { named-board }.
fault-forced-to-send =
    .headline =
        { $tactic ->
            [take] Ganhar esse tabuleiro levou a uma armadilha
           *[other] { Mover } caiu numa armadilha
        }
    .summary =
        { $board ->
            [0] { Within-turns }, { opponent } podia deixar { mover } sem casa segura e depois vencer com { the-line }.
           *[other] { Opponent } podia prender { mover } no { named-board }. Qualquer casa ali abriria caminho para { opponent } vencer com { the-line }.
        }
fault-missed-forced-win =
    .headline = { Mover } estava vencendo!
    .summary =
        { $board ->
            [0] { Within-turns }, { mover } poderia ter deixado { opponent } sem casa segura e depois vencido com { the-line }.
           *[other] { Within-turns }, { mover } poderia ter forçado { opponent } a dar acesso ao { named-board } e vencido com { the-line }.
        }
fault-gave-board =
    .headline =
        { $board ->
            [5] { Mover } deu o centro para { opponent }
           *[other] { Mover } deu um tabuleiro para { opponent }
        }
    .summary = No { named-board }, { opponent } tinha dois em linha. Esta jogada { sent-opponent-there }.
fault-bad-trade =
    .headline = Esse tabuleiro saiu caro demais para { mover }
    .summary = { Mover } ganhou um tabuleiro, mas essa jogada deixou { opponent } entrar e ganhar o { named-board }.
fault-free-move-to-take =
    .headline = { Mover } deu uma jogada livre para { opponent }
    .summary = Ao cair num tabuleiro terminado, { opponent } podia jogar em qualquer lugar e ganhar o { named-board }.
fault-gave-free-move =
    .headline = { Mover } deu uma jogada livre para { opponent }
    .summary = Esta jogada apontou para um tabuleiro terminado. Assim, { opponent } podia jogar em qualquer lugar e tinha uma jogada forte no { named-board }.
fault-free-move-later =
    .headline = Isso levou a uma jogada livre
    .summary = Algumas jogadas depois, { mover } acabaria mandando { opponent } para um tabuleiro terminado. Aí { opponent } poderia jogar em qualquer lugar.
fault-missed-board =
    .headline = { Mover } deixou um tabuleiro passar
    .summary = { Mover } poderia ter feito três em linha e ganhado o { named-board }.
fault-took-dead-board =
    .headline = { Mover } ganhou um tabuleiro inútil
    .summary = Ganhar o { named-board } não ajudava { mover } a vencer. Todas as linhas de tabuleiros que passam por ele já estavam bloqueadas.
fault-lost-board-later =
    .headline = { Mover } pôs um tabuleiro em perigo
    .summary = Algumas jogadas depois, { mover } acabaria deixando { opponent } ganhar o { named-board }.
fault-missed-board-later =
    .headline = { Mover } não viu como ganhar um tabuleiro
    .summary = Com outra jogada, { opponent } logo acabaria deixando { mover } ganhar o { named-board }.
fault-no-safe-move =
    .headline =
        { $tactic ->
            [take] Ganhar esse tabuleiro acabou com as jogadas seguras
           *[other] { Mover } ficou sem jogadas seguras
        }
    .summary =
        { $board ->
            [0] Depois da resposta, qualquer jogada deixaria { opponent } ganhar um tabuleiro ou jogar onde quisesse.
           *[other] Agora { opponent } podia mandar { mover } para o { named-board }. Qualquer jogada ali deixaria { opponent } ganhar um tabuleiro ou jogar onde quisesse.
        }
fault-missed-trap =
    .headline = { Mover } deixou de montar uma armadilha
    .summary = { Mover } poderia ter mandado { opponent } para onde qualquer jogada daria um tabuleiro ou uma jogada livre para { mover }.
fault-played-too-safe =
    .headline = Esta jogada só parecia segura
    .summary =
        { $board ->
            [0] Ela não entregava nada na hora, mas custaria mais depois. Saía mais barato dar logo uma jogada livre para { opponent }.
           *[other] Ela não entregava nada na hora, mas custaria mais depois. Saía mais barato entregar logo o { named-board }.
        }
fault-missed-bait =
    .headline = { Mover } deixou passar uma boa troca
    .summary =
        { $prize ->
            [free_move] Deixando { opponent } ganhar o { named-board }, { mover } teria uma jogada livre. A casa vencedora aponta para um tabuleiro terminado.
           *[board] Deixando { opponent } ganhar o { named-board }, { mover } ganharia outro. A casa vencedora aponta para { movers-pair }.
        }
fault-sent-to-shared-board =
    .headline = { Mover } abriu o tabuleiro decisivo para { opponent }
    .summary = Esta jogada deu a vez para { opponent } no { named-board }.
fault-sent-to-key-board =
    .headline = { Mover } mandou { opponent } para um tabuleiro importante
    .summary = Esta jogada deu a vez para { opponent } no { named-board }.
fault-sent-to-head-start =
    .headline = { Mover } fez { opponents-game }
    .summary = No { named-board }, { opponent } tinha mais marcas, e esta jogada { sent-opponent-there }.
fault-missed-dead-board =
    .headline = { Mover } tinha lugar melhor para mandar { opponent }
    .summary = Todas as linhas que passam pelo { named-board } estavam bloqueadas para { opponent }. Mandar { opponent } para lá teria custado menos.
fault-many-safe-moves =
    .headline = { Mover } facilitou { opponents-life }
    .summary = Esta jogada mandou { opponent } para um tabuleiro com muitas jogadas seguras. Outra teria deixado menos.
fault-missed-block =
    .headline =
        { $tactic ->
            [block] { Mover } bloqueou a ameaça menor
            [take] Bloquear valia mais que esse tabuleiro
           *[other] { Mover } não bloqueou
        }
    .summary = No { named-board }, { opponent } tinha dois em linha. { Mover } poderia ter bloqueado ali.
fault-allowed-pair =
    .headline =
        { $tactic ->
            [take] Esse tabuleiro teve um preço
           *[other] { Mover } deixou { opponent } criar uma ameaça
        }
    .summary = Esta jogada deixou { opponent } fazer dois em linha no { named-board }.
fault-allowed-pair-later =
    .headline = { Mover } deixou uma ameaça crescer
    .summary = Algumas jogadas depois, { opponent } poderia fazer dois em linha no { named-board }. Mandar { opponent } para lá de novo custaria o tabuleiro.
fault-allowed-block =
    .headline = { Mover } deixou { opponent } bloquear
    .summary = Esta jogada deixou { opponent } jogar no { named-board } e bloquear ali { movers-pair }.
fault-missed-pair =
    .headline = { Mover } perdeu uma chance de ameaçar
    .summary = { Mover } poderia ter feito dois em linha no { named-board }.
fault-wasted-mark =
    .headline = { Mover } desperdiçou uma marca
    .summary = Todas as linhas que passam por esta casa estavam bloqueadas, então ela não ajudava a ganhar o tabuleiro.
fault-left-threat =
    .headline = { Mover } não bloqueou
    .summary = { Opponent } tinha dois em linha, e esta jogada deixou a terceira casa vazia.
fault-allowed-fork =
    .headline = { Mover } permitiu um garfo
    .summary = Esta jogada deixou { opponent } criar duas ameaças de uma vez. Só dá para bloquear uma.
fault-missed-fork =
    .headline = { Mover } deixou de fazer um garfo
    .summary = Outra jogada levaria a duas ameaças de uma vez, e { opponent } só poderia bloquear uma.
fault-unexplained =
    .headline = { Mover } tinha uma jogada mais forte
    .summary = A diferença só aparece muitas jogadas depois.
headline-let-a-win-go = Esta jogada desperdiçou { movers-win }

## Wrong tries

miss-wrong-board =
    .headline = Isso manda { opponent } para outro lugar
    .summary = A seta mostra para onde esta casa aponta. Qual casa aponta para o { named-board }?
miss-too-slow =
    .headline = Assim { opponent } consegue escapar
    .summary = Depois desta resposta, { mover } não consegue vencer a tempo.

## Good moves

merit-sound =
    .headline = Uma boa jogada
    .summary = { This-move } resiste bem às melhores respostas.
    .idea = Aqui não tem truque. Para cada jogada, pense em como { opponent } poderia responder.
merit-only-move =
    .headline = A única jogada
    .summary = Não há outra jogada possível.
    .idea = Você só tem uma jogada.
merit-plays-on =
    .headline = Continue jogando
    .summary = Se ninguém errar, a partida está perdida, seja qual for a jogada. Mas { opponent } ainda precisa achar a vitória.
    .idea = Seja qual for a sua jogada, { opponent } pode forçar a vitória. Mas continue: todo mundo pode errar.
merit-centre =
    .headline = A casa mais forte
    .summary = { This-move } ocupa uma casa do centro, por onde passam quatro linhas.
    .idea = Por qual casa passam mais linhas?
merit-safe =
    .headline = Uma jogada segura
    .summary = { This-move } manda { opponent } para o { named-board }, onde { opponent } não consegue ganhar nada.
    .idea = Procure uma jogada que mande { opponent } para um tabuleiro sem nada para ganhar.
merit-sends-to-fresh-board =
    .headline = Um lugar sem perigo para mandar { opponent }
    .summary = { This-move } manda { opponent } para o { named-board }, onde { opponent } começaria sem nenhuma marca.
    .idea = Procure uma jogada que mande { opponent } para um tabuleiro onde { opponent } não tem nenhuma marca.
merit-sends-to-dead-board =
    .headline = Um lugar sem perigo para mandar { opponent }
    .summary = { This-move } manda { opponent } para o { named-board }. Toda linha por ali depende de um tabuleiro que { opponent } não pode ganhar.
    .idea = Um dos tabuleiros não está em nenhuma linha que { opponent } ainda possa completar. Mande { opponent } para lá.
merit-pays-the-price =
    .headline = Um preço que vale a pena
    .summary =
        { $board ->
            [0] { This-move } dá uma jogada livre para { opponent }. Isso costuma ser ruim, mas aqui vale a pena.
           *[other] { This-move } oferece o { named-board } para { opponent }. Isso costuma ser ruim, mas aqui vale a pena.
        }
    .idea = Aqui vale a pena dar alguma coisa para { opponent }. O que não vai fazer falta?
merit-pair =
    .headline = { Mover } criou uma ameaça
    .summary =
        { $board ->
            [0] { This-move } faz dois em linha, e { opponent } precisa bloquear.
           *[other] { This-move } faz dois em linha no { named-board }.
        }
    .idea =
        { $board ->
            [0] Crie uma ameaça que { opponent } precise bloquear.
           *[other] Faça dois em linha, para que { opponent } não possa mandar você de volta sem perigo.
        }
merit-blocks =
    .headline = { Mover } bloqueou a tempo
    .summary =
        { $board ->
            [0] { This-move } bloqueia { opponents-pair }.
           *[other] { This-move } bloqueia { opponents-pair } no { named-board }.
        }
    .idea = Atenção: { opponent } tem dois em linha. Bloqueie enquanto é tempo.
merit-takes =
    .headline =
        { $board ->
            [5] { Mover } ganhou o centro
           *[other] { Mover } ganhou um tabuleiro
        }
    .summary = { This-move } ganha o { named-board }.
    .idea = Você pode ganhar um tabuleiro.
merit-only-safe-move =
    .headline = { Mover } achou a única jogada segura
    .summary = Todas as outras dão um tabuleiro ou uma jogada livre para { opponent }.
    .idea = Só existe uma jogada que não dá nem tabuleiro nem jogada livre para { opponent }.
merit-trap =
    .headline = { Mover } montou uma armadilha
    .summary = { This-move } deixa { opponent } sem resposta segura. Todas entregam um tabuleiro ou uma jogada livre.
    .idea = Mande { opponent } para onde qualquer jogada dê alguma coisa para você.
merit-bait =
    .headline = { Mover } lançou uma isca
    .summary =
        { $prize ->
            [free_move] { This-move } oferece o { named-board } para { opponent }. Mas aceitar daria uma jogada livre para { mover }.
           *[board] { This-move } oferece o { named-board } para { opponent }. Mas aceitar daria outro tabuleiro para { mover }.
        }
    .idea = Ofereça um tabuleiro para { opponent }. Se { opponent } aceitar, para onde você vai?
merit-sacrifice =
    .headline = { Mover } deu um tabuleiro para ganhar outro
    .summary = { This-move } entrega um tabuleiro e, em troca, logo ganha o { named-board }.
    .idea = Deixe { opponent } ficar com um tabuleiro e veja para onde { opponent } terá que mandar você depois.
merit-only-defence =
    .headline = { Mover } achou a única defesa
    .summary = Todas as outras jogadas deixam { opponent } vencer na hora.
    .idea = Cuidado: todas as suas jogadas, menos uma, deixam { opponent } vencer na hora.
merit-fork =
    .headline = { Mover } fez um garfo
    .summary = { This-move } cria duas ameaças de uma vez, e { opponent } só pode bloquear uma.
    .idea = Você pode criar duas ameaças de uma vez.
merit-forces-win =
    .headline = { Mover } achou uma vitória forçada
    .summary = { This-move } força a vitória. Em breve, { opponent } terá que deixar { mover } ganhar o { named-board }.
    .idea = Você pode forçar a vitória. Mande { opponent } para onde as jogadas seguras acabam.
merit-wins =
    .headline = A jogada da vitória
    .summary = { This-move } vence a partida.
    .idea = Você pode vencer a partida nesta jogada.
hint-look-at = Olhe para o { named-board }.

## A line of play

bind-only-move = Só existe uma jogada.
bind-all-lose = Todas as jogadas perdem.
bind-no-safe-move = Nenhuma jogada é segura.
no-deed = { Mover } joga aqui.
deed-pair = { Mover } faz dois em linha.
deed-block = { Mover } bloqueia.
deed-fork = { Mover } cria duas ameaças de uma vez.
deed-take = { Mover } ganha o { named-board }.
deed-win = { Mover } vence a partida.
sending-to = { Mover-sends } { opponent } para o { named-board }.
sending-kept = { Mover-sends } { opponent } para o mesmo tabuleiro.
sending-anywhere = { Mover-sends } { opponent } para um tabuleiro terminado: jogada livre.

## The fuller text

detail-move = A jogada é { $move }.
detail-played = { Mover } jogou { $move }.
detail-line = Depois de { $move }, a continuação provável é { $rest }.
detail-chances = Com essa jogada, { movers-chances } caíram de cerca de { $before }% para { $after }%.
detail-had-a-win =
    { $moves ->
        [0] Antes dessa jogada, { mover } podia forçar a vitória.
        [1] Antes dessa jogada, { mover } podia vencer na hora.
       *[other] Antes dessa jogada, { mover } podia forçar a vitória em { $moves } jogadas.
    }
detail-had-a-draw = Antes dessa jogada, { mover } podia segurar o empate.
detail-win =
    { $moves ->
        [0] Com essa jogada, { mover } pode forçar a vitória.
        [1] Com essa jogada, { mover } pode forçar a vitória em 1 jogada.
       *[other] Com essa jogada, { mover } pode forçar a vitória em { $moves } jogadas.
    }
detail-draw = Agora, se ninguém errar, dá empate.
detail-loss =
    { $moves ->
        [0] Agora { opponent } pode forçar a vitória.
        [1] Agora { opponent } pode vencer na hora.
       *[other] Agora { opponent } pode forçar a vitória em { $moves } jogadas.
    }
detail-better = Era melhor jogar { $move }.

## Habits

habit-sending =
    .headline = Olhe antes de mandar
    .summary =
        { $reason ->
            [allowed_pair] Mande o adversário para um tabuleiro onde ele não consiga fazer dois em linha, ou para um de que ele não precise.
            [sent_to_head_start] Veja para qual tabuleiro a sua jogada aponta. Se o adversário estiver na frente ali, mande-o para outro.
            [allowed_block] Mantenha o adversário fora dos tabuleiros onde você tem dois em linha.
            [bad_trade] Antes de ganhar um tabuleiro, veja para onde essa casa manda o adversário. Ele pode ganhar um mais útil.
           *[other] Veja para qual tabuleiro a sua jogada aponta. Se o adversário tiver dois em linha ali, procure uma casa melhor.
        }
habit-free-moves =
    .headline = Cuidado com as jogadas livres
    .summary = Uma casa que aponta para um tabuleiro terminado deixa o adversário jogar em qualquer lugar. Pense primeiro em todas as outras casas.
habit-defence =
    .headline = Impeça as ameaças
    .summary =
        { $reason ->
            [missed_block] Antes de fazer seus planos, veja se o adversário tem dois em linha e ocupe a terceira casa.
           *[other] Descubra qual tabuleiro daria a vitória ao adversário e nunca o mande para lá.
        }
habit-chances =
    .headline = Procure as suas chances
    .summary =
        { $reason ->
            [missed_pair] Confira cada tabuleiro onde você pode jogar. Dá para fazer dois em linha ali?
            [wasted_mark] Escolha casas que ainda sirvam para você fazer três em linha.
           *[other] Antes de cada jogada, veja se já dá para fazer três em linha.
        }
habit-lines =
    .headline = Pense nas linhas de tabuleiros
    .summary =
        { $reason ->
            [took_dead_board] Antes de ganhar um tabuleiro, veja se ele ainda pode fazer parte de uma linha sua.
            [missed_dead_board] Mande o adversário para tabuleiros que não podem mais fazer parte de uma linha dele.
            [ended_level] Antes de terminar um tabuleiro, veja o que isso muda na partida toda.
            [ended_behind] Antes de terminar o último tabuleiro, conte quem ganhou mais.
           *[other] Compare os tabuleiros para onde você pode mandar o adversário. Escolha o que menos o ajuda a formar uma linha de tabuleiros.
        }
habit-safe-moves =
    .headline = Pense também na sua próxima jogada
    .summary =
        { $reason ->
            [forced_to_send] Uma casa segura não entrega tabuleiro nem jogada livre. Perto do fim, evite que mandem você para um tabuleiro sem casas seguras.
            [free_move_later] Veja para onde o adversário pode mandar você depois. Evite tabuleiros onde a maioria das casas vazias aponta para tabuleiros terminados.
           *[other] Veja para onde o adversário pode mandar você depois. Se todas as casas de lá entregam alguma coisa, escolha outra jogada.
        }
habit-traps =
    .headline = Deixe o adversário sem jogada segura
    .summary =
        { $reason ->
            [missed_board_later] Pense duas jogadas à frente também para achar suas chances. A resposta do adversário pode mandar você para os seus dois em linha?
           *[other] Ache um tabuleiro com poucas casas vazias. Se todas apontam para tabuleiros terminados ou para seus dois em linha, mande o adversário para lá.
        }
habit-sacrifices =
    .headline = Procure boas trocas
    .summary =
        { $reason ->
            [missed_bait] Veja para onde aponta a casa que dá um tabuleiro ao adversário. Se ali você ganha outro mais importante, deixe-o ficar com o dele.
           *[other] Se toda jogada segura logo deixa você sem saída, entregue algo pequeno agora e guarde os tabuleiros de que precisa.
        }
habit-threats =
    .headline = Conte as ameaças
    .summary = Primeiro, bloqueie quem tem dois em linha. Depois, procure uma casa que crie duas ameaças de uma vez, para você ou para o adversário.
