### What stands in braces without a $ is in phrases.ftl. A name shows no case, so the subject always
### comes before the other side.

stake-centre = Die Mitte ist das nützlichste Brett.
stake-movers-line = { Mover-needed } dieses Brett für { the-line }.
stake-opponents-line = { Opponent-needed } dieses Brett für { the-line }.
stake-both-lines = Beide brauchten dieses Brett für eine Reihe.
stake-movers-last = { Mover-dat } fehlte nur dieses Brett zum Sieg.
stake-opponents-last = { Opponent-dat } fehlte nur dieses Brett zum Sieg.
stake-both-last = Beiden fehlte nur dieses Brett zum Sieg.
consequence-loss = Nach diesem Zug { could-opponent } den Sieg erzwingen.
consequence-win = Dieser Zug erzwingt den Sieg.
consequence-price =
    { $gift ->
        [free_move] Der Zug gibt { opponent-dat } freie Wahl, lohnt sich aber.
       *[board] Der Zug bietet { opponent-dat } ein anderes Brett an, lohnt sich aber.
    }
consequence-draw = Dieser Zug hält das Unentschieden.

fault-missed-win =
    .headline = { Mover-has } einen Sieg verpasst
    .summary =
        { $board ->
            [0] { Mover-had } zwei in einer Reihe. Schon in diesem Zug war der Sieg möglich.
           *[other] Ein einziger Zug { in-board } hätte den Sieg gebracht.
        }
fault-ended-level =
    .headline = { Mover-was } mit einem Unentschieden zufrieden
    .summary = Dieser Zug beendete das Spiel, ohne dass jemand gewann. Mit einem anderen wäre es weitergegangen.
fault-ended-behind =
    .headline = { Mover-has } das Spiel zu früh beendet
    .summary = Mit diesem Zug war das letzte Brett fertig. Dabei { had-opponent } mehr Bretter gewonnen.
fault-sent-to-win =
    .headline = { Mover-has } { opponent-dat } den Sieg ermöglicht
    .summary = { Opponent-could } { in-board } sofort das Spiel gewinnen. Dieser Zug { sent-opponent-there }.
fault-free-move-to-win =
    .headline = Die freie Wahl kostete { mover-acc } das Spiel
    .summary = Dieser Zug zeigte auf ein fertiges Brett. So { could-opponent } überall spielen und { in-board } siegen.
fault-forced-to-send =
    .headline =
        { $tactic ->
            [take] Der Brettgewinn führte in eine Falle
           *[other] { Mover-is } in eine Falle getappt
        }
    .summary =
        { $board ->
            [0] { Within-turns } { could-opponent } dafür sorgen, dass { mover-dat } kein sicheres Feld bleibt, und dann { with-line } gewinnen.
           *[other] { Opponent-could } { mover-acc } { in-board } festsetzen. Jedes Feld dort hätte { opponent-dat } den Sieg { with-line } ermöglicht.
        }
fault-missed-forced-win =
    .headline = { Mover-had } den Sieg in der Hand!
    .summary =
        { $board ->
            [0] { Within-turns } { would-have-mover } dafür sorgen können, dass { opponent-dat } kein sicheres Feld bleibt. Dann folgt der Sieg { with-line }.
           *[other] { Within-turns } { would-have-mover } den Weg { into-board } erzwingen und dann { with-line } gewinnen können.
        }
fault-gave-board =
    .headline =
        { $board ->
            [5] { Mover-has } { opponent-dat } die Mitte geschenkt
           *[other] { Mover-has } { opponent-dat } ein Brett geschenkt
        }
    .summary = { Opponent-had } { in-board } eine Zweierreihe. Dieser Zug { sent-opponent-there }.
fault-bad-trade =
    .headline = Dieses Brett war für { mover-acc } zu teuer
    .summary = { Mover-has } ein Brett geholt. Doch dieser Zug ließ { opponent-acc } { the-board } holen.
fault-free-move-to-take =
    .headline = { Mover-has } { opponent-dat } freie Wahl gegeben
    .summary = Das Zielbrett war fertig. So { could-opponent } überall spielen und { the-board } holen.
fault-gave-free-move =
    .headline = { Mover-has } { opponent-dat } freie Wahl gegeben
    .summary = Dieser Zug zeigte auf ein fertiges Brett. So { could-opponent } überall spielen, und { in-board } wartete ein starker Zug.
fault-free-move-later =
    .headline = Das führte zu freier Wahl
    .summary = Ein paar Züge später { would-have-mover } { opponent-acc } in ein fertiges Brett geschickt. Dann { would-have-opponent } überall spielen dürfen.
fault-missed-board =
    .headline = { Mover-has } ein Brett liegen lassen
    .summary = { Mover-would-have } mit drei in einer Reihe { the-board } holen können.
fault-took-dead-board =
    .headline = { Mover-has } ein nutzloses Brett geholt
    .summary = { The-board } konnte { mover-dat } nicht zum Sieg verhelfen. Jede Reihe aus drei Brettern, zu der es gehört, war schon versperrt.
fault-lost-board-later =
    .headline = { Mover-has } ein Brett in Gefahr gebracht
    .summary = Ein paar Züge später { would-have-mover } { opponent-dat } { the-board } überlassen.
fault-missed-board-later =
    .headline = { Mover-has } den Weg zu einem Brett übersehen
    .summary = Nach einem anderen Zug { would-have-opponent } { mover-dat } bald { the-board } überlassen.
fault-no-safe-move =
    .headline =
        { $tactic ->
            [take] Nach dem Brettgewinn blieb kein sicherer Zug
           *[other] { Mover-dat } gingen die sicheren Züge aus
        }
    .summary =
        { $board ->
            [0] Nach der Antwort hätte jeder Zug { opponent-dat } ein Brett oder freie Wahl geschenkt.
           *[other] { Opponent-could } { mover-acc } jetzt { into-board } schicken. Jeder Zug dort hätte { opponent-dat } ein Brett oder freie Wahl geschenkt.
        }
fault-missed-trap =
    .headline = { Mover-would-have } eine Falle stellen können
    .summary = { Mover-would-have } { opponent-acc } in ein Brett schicken können, wo jeder Zug { mover-dat } ein Brett oder freie Wahl schenkt.
fault-played-too-safe =
    .headline = Dieser Zug sah nur sicher aus
    .summary =
        { $board ->
            [0] Der Zug verschenkte noch nichts, hätte aber später mehr gekostet. Günstiger war es, { opponent-dat } jetzt freie Wahl zu geben.
           *[other] Der Zug verschenkte noch nichts, hätte aber später mehr gekostet. Günstiger war es, jetzt { the-board } herzugeben.
        }
fault-missed-bait =
    .headline = { Mover-has } einen guten Tausch verpasst
    .summary =
        { $prize ->
            [free_move] Im Tausch gegen { the-board } { would-have-mover } von { opponent-dat } freie Wahl bekommen. Das Gewinnfeld dort zeigt auf ein fertiges Brett.
           *[board] Im Tausch gegen { the-board } { would-have-mover } von { opponent-dat } ein Brett bekommen. Das Gewinnfeld dort zeigt auf { movers-pair }.
        }
fault-sent-to-shared-board =
    .headline = { Mover-has } { opponent-acc } ins entscheidende Brett gelassen
    .summary = Nach diesem Zug { was-opponent } { in-board } dran.
fault-sent-to-key-board =
    .headline = { Mover-has } { opponent-acc } in ein wichtiges Brett geschickt
    .summary = Nach diesem Zug { was-opponent } { in-board } dran.
fault-sent-to-head-start =
    .headline = { Mover-has } { opponent-dat } in die Hände gespielt
    .summary = { Opponent-had } { in-board } mehr Zeichen. Dieser Zug { sent-opponent-there }.
fault-missed-dead-board =
    .headline = { Mover-had } ein günstigeres Ziel für { opponent-acc }
    .summary = Jede Reihe durch { the-board } war für { opponent-acc } versperrt. Es hätte weniger gekostet, { opponent-acc } dorthin zu schicken.
fault-many-safe-moves =
    .headline = { Mover-has } es { opponent-dat } leicht gemacht
    .summary = Dieser Zug schickte { opponent-acc } in ein Brett mit vielen sicheren Zügen. Ein anderer hätte weniger davon übrig gelassen.
fault-missed-block =
    .headline =
        { $tactic ->
            [block] { Mover-has } die kleinere Drohung geblockt
            [take] Blocken war wichtiger als dieses Brett
           *[other] { Mover-has } nicht geblockt
        }
    .summary = { Opponent-had } { in-board } eine Zweierreihe. { Mover-would-have } dort blocken können.
fault-allowed-pair =
    .headline =
        { $tactic ->
            [take] Dieses Brett hatte seinen Preis
           *[other] { Mover-has } { opponent-acc } eine Drohung aufbauen lassen
        }
    .summary = Nach diesem Zug { could-opponent } { in-board } eine Zweierreihe bilden.
fault-allowed-pair-later =
    .headline = { Mover-has } eine Drohung wachsen lassen
    .summary = Wenige Züge später { would-have-opponent } { in-board } eine Zweierreihe bilden können. { Opponent-acc } wieder dorthin zu schicken, hätte das Brett gekostet.
fault-allowed-block =
    .headline = { Mover-has } { opponent-acc } blocken lassen
    .summary = Nach diesem Zug { could-opponent } { in-board } spielen und dort { movers-pair } blocken.
fault-missed-pair =
    .headline = { Mover-would-have } eine Drohung aufbauen können
    .summary = { Mover-would-have } { in-board } eine Zweierreihe bilden können.
fault-wasted-mark =
    .headline = { Mover-has } ein Zeichen verschwendet
    .summary = Jede Reihe durch dieses Feld war versperrt. Es konnte also nicht helfen, das Brett zu holen.
fault-left-threat =
    .headline = { Mover-has } nicht geblockt
    .summary = { Opponent-had } zwei in einer Reihe, und dieser Zug ließ das dritte Feld frei.
fault-allowed-fork =
    .headline = { Mover-has } eine Zwickmühle zugelassen
    .summary = Nach diesem Zug { could-opponent } zwei Drohungen auf einmal aufbauen. Nur eine lässt sich blocken.
fault-missed-fork =
    .headline = { Mover-has } eine Zwickmühle verpasst
    .summary = Ein anderer Zug hätte zu zwei Drohungen auf einmal geführt. { Opponent-would-have } nur eine blocken können.
fault-unexplained =
    .headline = { Mover-had } einen stärkeren Zug
    .summary = Der Unterschied zeigt sich erst viele Züge später.
headline-let-a-win-go = Damit { has-mover } den Sieg verschenkt

miss-wrong-board =
    .headline = Das schickt { opponent-acc } woandershin
    .summary = Am Pfeil siehst du, wohin dieses Feld zeigt. Welches Feld zeigt auf { the-board }?
miss-too-slow =
    .headline = { Opponent-can } entkommen
    .summary = Nach dieser Antwort { can-mover } nicht mehr rechtzeitig gewinnen.

merit-sound =
    .headline = Ein solider Zug
    .summary = { This-move } hält auch den besten Antworten gut stand.
    .idea = Hier gibt es keinen Trick. Frag dich bei jedem Zug: Was { can-opponent } danach tun?
merit-only-move =
    .headline = Der einzige Zug
    .summary = Es gibt keinen anderen Zug.
    .idea = Du hast nur einen Zug.
merit-plays-on =
    .headline = Weiterspielen
    .summary = Spielen beide perfekt, verliert hier jeder Zug. Doch den Sieg { must-opponent } erst noch finden.
    .idea = { Opponent-can } den Sieg erzwingen, egal was du spielst. Spiel weiter: Ein Fehler kann immer passieren.
merit-centre =
    .headline = Das stärkste Feld
    .summary = { This-move } besetzt ein Feld in der Mitte. Es liegt auf vier möglichen Reihen.
    .idea = Welches Feld liegt auf den meisten Reihen?
merit-safe =
    .headline = Ein sicherer Zug
    .summary = { This-move } schickt { opponent-acc } { into-board }. Dort { can-opponent } nichts holen.
    .idea = Such einen Zug, der { opponent-acc } in ein Brett schickt, wo es nichts zu holen gibt.
merit-sends-to-fresh-board =
    .headline = Ein harmloses Ziel für { opponent-acc }
    .summary = { This-move } schickt { opponent-acc } { into-board }. Dort { has-opponent } noch kein Zeichen.
    .idea = Such einen Zug, der { opponent-acc } in ein Brett schickt, wo { $opponent } kein Zeichen hat.
merit-sends-to-dead-board =
    .headline = Ein harmloses Ziel für { opponent-acc }
    .summary = { This-move } schickt { opponent-acc } { into-board }. In jeder Reihe durch dieses Brett liegt eines, das für { opponent-acc } nicht zu holen ist.
    .idea = Ein Brett liegt auf keiner Reihe, die { $opponent } noch schaffen kann. Schick { opponent-acc } dorthin.
merit-pays-the-price =
    .headline = Ein Preis, der sich lohnt
    .summary =
        { $board ->
            [0] { This-move } gibt { opponent-dat } freie Wahl. Meist ist das schlecht, aber hier lohnt es sich.
           *[other] { This-move } bietet { opponent-dat } { the-board } an. Meist ist das schlecht, aber hier lohnt es sich.
        }
    .idea = Hier lohnt es sich, { opponent-dat } etwas zu schenken. Worauf kannst du verzichten?
merit-pair =
    .headline = { Mover-has } eine Drohung aufgebaut
    .summary =
        { $board ->
            [0] { This-move } bildet eine Zweierreihe. { Opponent-must } sie blocken.
           *[other] { This-move } bildet { in-board } eine Zweierreihe.
        }
    .idea =
        { $board ->
            [0] Bau eine Drohung auf, die { $opponent } blocken muss.
           *[other] Bilde eine Zweierreihe. Dann { can-opponent } dich nicht ohne Gefahr zurückschicken.
        }
merit-blocks =
    .headline = { Mover-has } rechtzeitig geblockt
    .summary =
        { $board ->
            [0] { This-move } blockt { opponents-pair }.
           *[other] { This-move } blockt { in-board } { opponents-pair }.
        }
    .idea = { Opponent-has } zwei in einer Reihe. Blocke, solange es noch geht.
merit-takes =
    .headline =
        { $board ->
            [5] { Mover-has } die Mitte geholt
           *[other] { Mover-has } ein Brett geholt
        }
    .summary = { This-move } holt { the-board }.
    .idea = Du kannst ein Brett holen.
merit-only-safe-move =
    .headline = { Mover-has } den einzigen sicheren Zug gefunden
    .summary = Jeder andere Zug schenkt { opponent-dat } ein Brett oder freie Wahl.
    .idea = Nur ein Zug schenkt { opponent-dat } weder ein Brett noch freie Wahl.
merit-trap =
    .headline = { Mover-has } eine Falle gestellt
    .summary = { This-move } lässt { opponent-dat } keine sichere Antwort. Jede verschenkt ein Brett oder freie Wahl.
    .idea = Schick { opponent-acc } dorthin, wo jeder Zug dir etwas schenkt.
merit-bait =
    .headline = { Mover-has } einen Köder ausgelegt
    .summary =
        { $prize ->
            [free_move] { This-move } bietet { opponent-dat } { the-board } an. Doch im Tausch dafür { would-get-mover } freie Wahl.
           *[board] { This-move } bietet { opponent-dat } { the-board } an. Doch im Tausch dafür { would-get-mover } auch ein Brett.
        }
    .idea = Biete { opponent-dat } ein Brett an. Wo landest du, wenn { $opponent } es holt?
merit-sacrifice =
    .headline = { Mover-has } ein Brett für ein anderes geopfert
    .summary = { This-move } gibt ein Brett her und bringt dafür bald { the-board } ein.
    .idea = Überlass { opponent-dat } ein Brett. Wohin { must-opponent } dich dann schicken?
merit-only-defence =
    .headline = { Mover-has } die einzige Abwehr gefunden
    .summary = Jeder andere Zug lässt { opponent-acc } sofort gewinnen.
    .idea = Vorsicht: Bis auf einen lassen alle deine Züge { opponent-acc } sofort gewinnen.
merit-fork =
    .headline = { Mover-has } eine Zwickmühle gebaut
    .summary = { This-move } baut zwei Drohungen auf einmal auf. { Opponent-can } nur eine blocken.
    .idea = Du kannst zwei Drohungen auf einmal aufbauen.
merit-forces-win =
    .headline = { Mover-has } einen sicheren Weg zum Sieg gefunden
    .summary = { This-move } erzwingt den Sieg. { Opponent-must } { mover-dat } bald { the-board } überlassen.
    .idea = Du kannst den Sieg erzwingen. Schick { opponent-acc } dorthin, wo die sicheren Züge ausgehen.
merit-wins =
    .headline = Der Zug zum Sieg
    .summary = { This-move } gewinnt das Spiel.
    .idea = Mit diesem Zug kannst du das Spiel gewinnen.
hint-look-at = Schau auf { the-board }.

bind-only-move = Es gibt nur einen Zug.
bind-all-lose = Jeder Zug verliert.
bind-no-safe-move = Kein Zug ist sicher.
no-deed =
    { $you ->
        [mover] Du spielst hier.
       *[other] { $mover } spielt hier.
    }
deed-pair =
    { $you ->
        [mover] Du bildest eine Zweierreihe.
       *[other] { $mover } bildet eine Zweierreihe.
    }
deed-block =
    { $you ->
        [mover] Du blockst.
       *[other] { $mover } blockt.
    }
deed-fork =
    { $you ->
        [mover] Du baust zwei Drohungen auf einmal auf.
       *[other] { $mover } baut zwei Drohungen auf einmal auf.
    }
deed-take =
    { $you ->
        [mover] Du holst { the-board }.
       *[other] { $mover } holt { the-board }.
    }
deed-win =
    { $you ->
        [mover] Du gewinnst das Spiel.
       *[other] { $mover } gewinnt das Spiel.
    }
sending-to = { Mover-sends } { opponent-acc } { into-board }.
sending-kept = { Mover-sends } { opponent-acc } in dasselbe Brett.
sending-anywhere = { Mover-sends } { opponent-acc } in ein fertiges Brett: freie Wahl.

detail-move = Der Zug ist { $move }.
detail-played = { Mover-has } { $move } gespielt.
detail-line = Nach { $move } folgt wahrscheinlich { $rest }.
detail-chances = Damit sanken die Chancen für { mover-acc } von etwa { $before } % auf { $after } %.
detail-had-a-win =
    { $moves ->
        [0] Vorher { could-mover } den Sieg erzwingen.
        [one] Vorher { could-mover } sofort gewinnen.
       *[other] Vorher { could-mover } den Sieg in { $moves } Zügen erzwingen.
    }
detail-had-a-draw = Vorher { could-mover } ein Unentschieden halten.
detail-win =
    { $moves ->
        [0] Damit { can-mover } den Sieg erzwingen.
        [one] Damit { can-mover } den Sieg in einem Zug erzwingen.
       *[other] Damit { can-mover } den Sieg in { $moves } Zügen erzwingen.
    }
detail-draw = Spielen beide perfekt, endet es jetzt unentschieden.
detail-loss =
    { $moves ->
        [0] Jetzt { can-opponent } den Sieg erzwingen.
        [one] Jetzt { can-opponent } sofort gewinnen.
       *[other] Jetzt { can-opponent } den Sieg in { $moves } Zügen erzwingen.
    }
detail-better = Besser war { $move }.

habit-sending =
    .headline = Erst schauen, dann schicken
    .summary =
        { $reason ->
            [allowed_pair] Wähle ein Brett, in dem dein Gegner keine Zweierreihe bilden kann, oder eines, das dein Gegner nicht braucht.
            [sent_to_head_start] Schau auf das Brett, auf das dein Zug zeigt. Liegt dein Gegner dort vorn, wähle ein anderes Ziel.
            [allowed_block] Lass deinen Gegner nicht in Bretter, in denen du zwei in einer Reihe hast.
            [bad_trade] Bevor du ein Brett holst, schau, wohin das Feld zeigt. Vielleicht bekommt dein Gegner dort ein nützlicheres.
           *[other] Schau auf das Brett, auf das dein Zug zeigt. Hat dein Gegner dort zwei in einer Reihe, such ein besseres Feld.
        }
habit-free-moves =
    .headline = Verschenk keine freie Wahl
    .summary = Zeigt dein Feld auf ein fertiges Brett, darf dein Gegner überall spielen. Prüfe zuerst alle anderen Felder.
habit-defence =
    .headline = Wehr Drohungen ab
    .summary =
        { $reason ->
            [missed_block] Bevor du eigene Pläne machst: Hat dein Gegner zwei in einer Reihe? Dann besetze das dritte Feld.
           *[other] Finde das Brett, das deinem Gegner zum Sieg fehlt. Schick deinen Gegner niemals dorthin.
        }
habit-chances =
    .headline = Such deine eigenen Chancen
    .summary =
        { $reason ->
            [missed_pair] Prüfe jedes Brett, in dem du spielen darfst. Schaffst du dort zwei in einer Reihe?
            [wasted_mark] Wähle Felder, mit denen du noch drei in einer Reihe schaffen kannst.
           *[other] Prüfe vor jedem Zug, ob du sofort drei in einer Reihe schaffst.
        }
habit-lines =
    .headline = Denk in Reihen aus Brettern
    .summary =
        { $reason ->
            [took_dead_board] Bevor du ein Brett holst, prüfe, ob du damit noch eine Reihe schaffen kannst.
            [missed_dead_board] Wähle als Ziel Bretter, mit denen dein Gegner keine Reihe mehr schaffen kann.
            [ended_level] Bevor du ein Brett abschließt, schau, was das für das ganze Spiel bedeutet.
            [ended_behind] Bevor du das letzte Brett abschließt, zähl nach, wer mehr gewonnen hat.
           *[other] Vergleiche die Bretter, auf die deine Züge zeigen. Welches nützt deinem Gegner für eine Reihe aus Brettern am wenigsten? Nimm dieses.
        }
habit-safe-moves =
    .headline = Denk auch an deinen nächsten Zug
    .summary =
        { $reason ->
            [forced_to_send] Ein sicheres Feld verschenkt weder ein Brett noch freie Wahl. Lass dich gegen Ende nicht in ein Brett ohne sichere Felder schicken.
            [free_move_later] Prüfe, wohin dein Gegner dich danach schicken kann. Meide Bretter, deren leere Felder meist auf fertige Bretter zeigen.
           *[other] Frag dich, wohin dein Gegner dich danach schicken kann. Verschenkt dort jedes Feld etwas, wähle einen anderen Zug.
        }
habit-traps =
    .headline = Lass dem Gegner keinen sicheren Zug
    .summary =
        { $reason ->
            [missed_board_later] Denk auch bei deinen eigenen Chancen zwei Züge voraus. Könnte dich die Antwort zu deiner Zweierreihe schicken?
           *[other] Such ein Brett mit wenigen leeren Feldern. Zeigt jedes auf ein fertiges Brett oder auf eine deiner Zweierreihen, schick deinen Gegner dorthin.
        }
habit-sacrifices =
    .headline = Such nach einem guten Tausch
    .summary =
        { $reason ->
            [missed_bait] Schau, wohin das Gewinnfeld deines Gegners zeigt. Kannst du dann ein Brett holen, das du dringender brauchst, lass den Tausch zu.
           *[other] Bringt dich jeder sichere Zug bald in die Klemme, gib jetzt etwas Kleines her. So behältst du die Bretter, die du brauchst.
        }
habit-threats =
    .headline = Zähl die Drohungen
    .summary = Blocke zuerst jede Zweierreihe. Such dann ein Feld, das zwei Drohungen auf einmal aufbaut – für dich oder deinen Gegner.
