### What stands in braces without a $ is in phrases.ftl.

## Why a board matters

stake-centre = Le centre est la grille la plus utile.
stake-movers-line =
    { $you ->
        [mover] Tu voulais cette grille pour { the-line }.
       *[other] { $mover } voulait cette grille pour { the-line }.
    }
stake-opponents-line =
    { $you ->
        [opponent] Tu voulais cette grille pour { the-line }.
       *[other] { $opponent } voulait cette grille pour { the-line }.
    }
stake-both-lines = Chaque camp voulait cette grille pour une ligne.
stake-movers-last =
    { $you ->
        [mover] Cette grille te suffisait pour gagner la partie.
       *[other] Cette grille suffisait à { $mover } pour gagner la partie.
    }
stake-opponents-last =
    { $you ->
        [opponent] Cette grille te suffisait pour gagner la partie.
       *[other] Cette grille suffisait à { $opponent } pour gagner la partie.
    }
stake-both-last = Qui gagnait cette grille gagnait la partie.
consequence-loss = Après ce coup, { opponent-could } forcer la victoire.
consequence-win = Cela force la victoire.
consequence-price =
    { $gift ->
        [free_move] Cela { gives-opponent-a-free-move }, mais ça en vaut la peine.
       *[board] Cela { lets-opponent } prendre une autre grille, mais ça en vaut la peine.
    }
consequence-draw = Cela assure le match nul.

## Mistakes

fault-missed-win =
    .headline = { Mover-has } laissé passer la victoire
    .summary =
        { $board ->
            [0] { Mover-had } deux symboles alignés, et de quoi gagner tout de suite.
           *[other] Un seul coup dans { the-board } suffisait pour gagner la partie.
        }
fault-ended-level =
    .headline = { Mover-has } choisi le match nul
    .summary = Ce coup a terminé la partie sans gagnant. Avec un autre coup, elle aurait continué.
fault-ended-behind =
    .headline = { Mover-has } terminé la partie trop tôt
    .summary = Ce coup a terminé la dernière grille, et { opponent-had } gagné plus de grilles.
fault-sent-to-win =
    .headline =
        { $you ->
            [opponent] { $mover } t’a offert la victoire
           *[other] { Mover-has } offert la victoire à { $opponent }
        }
    .summary = { Opponent-could } gagner la partie en un coup dans { the-board }. Ce coup { sends-them-there }.
fault-free-move-to-win =
    .headline =
        { $you ->
            [mover] Un coup libre te coûte la partie
           *[other] Un coup libre coûte la partie à { $mover }
        }
    .summary = Ce coup menait à une grille terminée. { Opponent-could } donc jouer n’importe où, et gagner dans { the-board }.
fault-forced-to-send =
    .headline =
        { $tactic ->
            [take] Prendre cette grille menait à un piège
           *[other] { Mover-has } foncé dans un piège
        }
    .summary =
        { $board ->
            [0]
                { $you ->
                    [mover] { Within-turns }, { $opponent } pouvait te priver de toute case sûre, puis gagner avec { the-line }.
                   *[other] { Within-turns }, { opponent-could } priver { $mover } de toute case sûre, puis gagner avec { the-line }.
                }
           *[other]
                { $you ->
                    [mover] { $opponent } pouvait te piéger dans { the-board }. Là, chaque case laissait { $opponent } gagner avec { the-line }.
                   *[other] { Opponent-could } piéger { $mover } dans { the-board }. Là, chaque case { was-letting-opponent } gagner avec { the-line }.
                }
        }
fault-missed-forced-win =
    .headline =
        { $you ->
            [mover] Tu tenais la victoire !
           *[other] { $mover } tenait la victoire !
        }
    .summary =
        { $board ->
            [0]
                { $you ->
                    [opponent] { Within-turns }, { $mover } pouvait te priver de toute case sûre, puis gagner avec { the-line }.
                   *[other] { Within-turns }, { mover-could } priver { $opponent } de toute case sûre, puis gagner avec { the-line }.
                }
           *[other]
                { $you ->
                    [mover] { Within-turns }, tu pouvais forcer { $opponent } à t’ouvrir { the-board }, et gagner avec { the-line }.
                    [opponent] { Within-turns }, { $mover } pouvait te forcer à lui ouvrir { the-board }, et gagner avec { the-line }.
                   *[other] { Within-turns }, { $mover } pouvait forcer { $opponent } à lui ouvrir { the-board }, et gagner avec { the-line }.
                }
        }
fault-gave-board =
    .headline =
        { $board ->
            [5]
                { $you ->
                    [opponent] { $mover } t’a donné le centre
                   *[other] { Mover-has } donné le centre à { $opponent }
                }
           *[other]
                { $you ->
                    [opponent] { $mover } t’a donné une grille
                   *[other] { Mover-has } donné une grille à { $opponent }
                }
        }
    .summary = { Opponent-had } deux symboles alignés dans { the-board }. Ce coup { sends-them-there }.
fault-bad-trade =
    .headline =
        { $you ->
            [mover] Cette grille t’a coûté trop cher
           *[other] Cette grille a coûté trop cher à { $mover }
        }
    .summary = { Mover-has } pris une grille, mais ce coup { sends-opponent } prendre { the-board }.
fault-free-move-to-take =
    .headline = { Mover-gave-a-free-move }
    .summary = Ce coup menait à une grille terminée : { opponent-could } jouer n’importe où, et prendre { the-board }.
fault-gave-free-move =
    .headline = { Mover-gave-a-free-move }
    .summary = Ce coup menait à une grille terminée : { opponent-could } jouer n’importe où, avec un coup fort dans { the-board }.
fault-free-move-later =
    .headline = Cela menait à un coup libre
    .summary = Quelques coups plus tard, { mover-would-have } fini par { send-opponent } dans une grille terminée. { Opponent-would-have } alors pu jouer n’importe où.
fault-missed-board =
    .headline = { Mover-has } laissé passer une grille
    .summary = { Mover-could } aligner trois symboles et prendre { the-board }.
fault-took-dead-board =
    .headline = { Mover-has } pris une grille inutile
    .summary =
        { $you ->
            [mover] Prendre { the-board } ne t’aidait pas à gagner. Toutes les lignes passant par cette grille étaient déjà bloquées.
           *[other] Prendre { the-board } n’aidait pas { $mover } à gagner. Toutes les lignes passant par cette grille étaient déjà bloquées.
        }
fault-lost-board-later =
    .headline = { Mover-has } mis une grille en danger
    .summary = Quelques coups plus tard, { mover-would-have } fini par { let-opponent } prendre { the-board }.
fault-missed-board-later =
    .headline = { Mover-had } un moyen de gagner une grille
    .summary =
        { $you ->
            [mover] Avec un autre coup, { $opponent } t’aurait bientôt laissé prendre { the-board }.
           *[other] Avec un autre coup, { opponent-would-have } bientôt laissé { $mover } prendre { the-board }.
        }
fault-no-safe-move =
    .headline =
        { $tactic ->
            [take] Prendre cette grille ne laissait aucun coup sûr
           *[other] { Mover-has } épuisé les coups sûrs
        }
    .summary =
        { $board ->
            [0] Après la réponse, chaque coup { was-letting-opponent } prendre une grille ou jouer n’importe où.
           *[other]
                { $you ->
                    [mover] { $opponent } pouvait alors t’envoyer dans { the-board }. Là, chaque coup laissait { $opponent } prendre une grille ou jouer n’importe où.
                   *[other] { Opponent-could } alors envoyer { $mover } dans { the-board }. Là, chaque coup { was-letting-opponent } prendre une grille ou jouer n’importe où.
                }
        }
fault-missed-trap =
    .headline = { Mover-had } un piège à tendre
    .summary =
        { $you ->
            [mover] Tu pouvais envoyer { $opponent } là où chaque coup te donne une grille ou un coup libre.
            [opponent] { $mover } pouvait t’envoyer là où chaque coup lui donne une grille ou un coup libre.
           *[other] { $mover } pouvait envoyer { $opponent } là où chaque coup donne à { $mover } une grille ou un coup libre.
        }
fault-played-too-safe =
    .headline = Ce coup n’était sûr qu’en apparence
    .summary =
        { $board ->
            [0] Ce coup ne donnait encore rien, mais coûtait plus cher ensuite. Mieux valait { let-opponent } avoir un coup libre tout de suite.
           *[other] Ce coup ne donnait encore rien, mais coûtait plus cher ensuite. Mieux valait céder { the-board } tout de suite.
        }
fault-missed-bait =
    .headline = { Mover-has } raté un bon échange
    .summary =
        { $prize ->
            [free_move]
                En prenant { the-board }, { $you ->
                    [mover] { $opponent } t’aurait donné un coup libre
                   *[other] { opponent-would-have } donné un coup libre à { $mover }
                }. La case gagnante mène à une grille terminée.
           *[board]
                { $you ->
                    [mover] En prenant { the-board }, { $opponent } t’aurait donné une grille. La case gagnante mène à tes deux symboles alignés.
                   *[other] En prenant { the-board }, { opponent-would-have } donné une grille à { $mover }. La case gagnante mène à ses deux symboles alignés.
                }
        }
fault-sent-to-shared-board =
    .headline =
        { $you ->
            [opponent] { $mover } t’a ouvert la grille clé
           *[other] { Mover-has } ouvert la grille clé à { $opponent }
        }
    .summary = Ce coup { lets-opponent } jouer dans { the-board }.
fault-sent-to-key-board =
    .headline =
        { $you ->
            [mover] Tu envoies { $opponent } dans une grille importante
           *[other] { $mover } { sends-opponent } dans une grille importante
        }
    .summary = Ce coup { lets-opponent } jouer dans { the-board }.
fault-sent-to-head-start =
    .headline =
        { $you ->
            [opponent] { $mover } t’a rendu service
           *[other] { Mover-has } rendu service à { $opponent }
        }
    .summary = { Opponent-had } plus de symboles dans { the-board }, et ce coup { sends-them-there }.
fault-missed-dead-board =
    .headline = { Mover-could } { send-opponent } dans une grille inutile
    .summary =
        Pour { opponent }, toutes les lignes passant par { the-board } étaient bloquées. { $you ->
            [opponent] T’y envoyer
           *[other] L’y envoyer
        } aurait coûté moins cher.
fault-many-safe-moves =
    .headline =
        { $you ->
            [opponent] { $mover } t’a facilité la tâche
           *[other] { Mover-has } facilité la tâche à { $opponent }
        }
    .summary = Ce coup { sends-opponent } dans une grille pleine de coups sûrs. Un autre en aurait laissé moins.
fault-missed-block =
    .headline =
        { $tactic ->
            [block] { Mover-has } bloqué la menace la moins grave
            [take] Bloquer comptait plus que cette grille
           *[other] { Mover-did-not-block }
        }
    .summary = { Opponent-had } deux symboles alignés dans { the-board }. { Mover-could } les bloquer.
fault-allowed-pair =
    .headline =
        { $tactic ->
            [take] Cette grille avait un prix
           *[other]
                { $you ->
                    [opponent] { $mover } t’a laissé créer une menace
                   *[other] { Mover-has } laissé { $opponent } créer une menace
                }
        }
    .summary = Ce coup { lets-opponent } aligner deux symboles dans { the-board }.
fault-allowed-pair-later =
    .headline = { Mover-has } laissé grandir une menace
    .summary =
        Quelques coups plus tard, { opponent-could } aligner deux symboles dans { the-board }. { $you ->
            [opponent] T’y renvoyer, c’était te donner la grille.
           *[other] L’y renvoyer, c’était lui donner la grille.
        }
fault-allowed-block =
    .headline =
        { $you ->
            [opponent] { $mover } t’a laissé bloquer
           *[other] { Mover-has } laissé { $opponent } bloquer
        }
    .summary = { Mover-had } deux symboles alignés dans { the-board }. Ce coup { lets-opponent } venir les bloquer.
fault-missed-pair =
    .headline = { Mover-has } raté l’occasion de menacer
    .summary = { Mover-could } aligner deux symboles dans { the-board }.
fault-wasted-mark =
    .headline = { Mover-has } gaspillé un symbole
    .summary = Toutes les lignes passant par cette case étaient bloquées. Elle ne pouvait pas aider à prendre la grille.
fault-left-threat =
    .headline = { Mover-did-not-block }
    .summary = { Opponent-had } deux symboles alignés, et ce coup a laissé la troisième case vide.
fault-allowed-fork =
    .headline = { Mover-has } permis une fourchette
    .summary = Ce coup { lets-opponent } créer deux menaces à la fois. On ne peut en bloquer qu’une.
fault-missed-fork =
    .headline = { Mover-has } raté une fourchette
    .summary = Un autre coup menait à deux menaces à la fois. { Opponent-would-have } pu en bloquer une, mais pas les deux.
fault-unexplained =
    .headline = { Mover-had } un coup plus fort
    .summary = La différence ne se voit que bien des coups plus tard.
headline-let-a-win-go =
    { $you ->
        [mover] Ce coup a gâché ta victoire
       *[other] Avec ce coup, { $mover } a gâché sa victoire
    }
Mover-did-not-block =
    { $you ->
        [mover] Tu n’as pas bloqué
       *[other] { $mover } n’a pas bloqué
    }

## Wrong tries in a lesson or a puzzle

miss-wrong-board =
    .headline = Cela { sends-opponent } ailleurs
    .summary = La flèche montre où mène cette case. Quelle case mène à { the-board } ?
miss-too-slow =
    .headline =
        { $you ->
            [opponent] Tu peux t’échapper
           *[other] { $opponent } peut s’échapper
        }
    .summary =
        { $you ->
            [mover] Après cette réponse, tu ne peux pas gagner à temps.
           *[other] Après cette réponse, { $mover } ne peut pas gagner à temps.
        }

## Good moves

merit-sound =
    .headline = Un coup solide
    .summary = { This-move } résiste bien aux meilleures réponses.
    .idea = Pas d’astuce ici. Pour chaque coup, demande-toi comment { opponent } pourrait répondre.
merit-only-move =
    .headline = Le seul coup
    .summary = Il n’y a pas d’autre coup à jouer.
    .idea = Tu n’as qu’un seul coup.
merit-plays-on =
    .headline = La partie continue
    .summary = Contre un jeu parfait, tous les coups perdent. Mais c’est encore à { opponent } de trouver comment gagner.
    .idea = { Opponent-can } forcer la victoire, quoi que tu joues. Continue : une erreur est toujours possible.
merit-centre =
    .headline = La case la plus forte
    .summary = { This-move } prend une case au centre, par où passent quatre lignes gagnantes.
    .idea = Par quelle case passent le plus de lignes ?
merit-safe =
    .headline = Un coup sûr
    .summary =
        { This-move } { sends-opponent } dans { the-board }, où { $you ->
            [opponent] tu n’as
           *[other] { $opponent } n’a
        } rien à prendre.
    .idea = Cherche un coup qui envoie { opponent } dans une grille où il n’y a rien à prendre.
merit-sends-to-fresh-board =
    .headline = Une grille où { send-opponent } sans danger
    .summary =
        { This-move } { sends-opponent } dans { the-board }, où { $you ->
            [opponent] tu n’as
           *[other] { $opponent } n’a
        } encore aucun symbole.
    .idea = Cherche un coup qui envoie { opponent } dans une grille sans aucun de ses symboles.
merit-sends-to-dead-board =
    .headline = Une grille où { send-opponent } sans danger
    .summary = { This-move } { sends-opponent } dans { the-board }. Chaque ligne passant par là contient une grille impossible à gagner pour { opponent }.
    .idea = Pour { opponent }, une des grilles n’est plus sur aucune ligne possible. C’est là qu’il faut l’envoyer.
merit-pays-the-price =
    .headline = Un cadeau qui en vaut la peine
    .summary =
        { $board ->
            [0] { This-move } { gives-opponent-a-free-move }. D’habitude c’est mauvais, mais ici ça en vaut la peine.
           *[other] { This-move } { offers-opponent-the-board }. D’habitude c’est mauvais, mais ici ça en vaut la peine.
        }
    .idea = Ici, ça vaut la peine de donner quelque chose à { opponent }. De quoi peux-tu te passer ?
merit-pair =
    .headline = { Mover-has } créé une menace
    .summary =
        { $board ->
            [0]
                { This-move } aligne deux symboles : { $you ->
                    [opponent] tu dois
                   *[other] { $opponent } doit
                } les bloquer.
           *[other] { This-move } aligne deux symboles dans { the-board }.
        }
    .idea =
        { $board ->
            [0] Crée une menace qui oblige { opponent } à bloquer.
           *[other] Aligne deux symboles : { opponent } ne pourra plus te renvoyer là sans risque.
        }
merit-blocks =
    .headline = { Mover-has } bloqué à temps
    .summary =
        { $board ->
            [0] { This-move } bloque { opponents-pair }.
           *[other] { This-move } bloque { opponents-pair } dans { the-board }.
        }
    .idea = { Opponent-has } deux symboles alignés. Bloque-les tant qu’il est temps.
merit-takes =
    .headline =
        { $board ->
            [5] { Mover-has } gagné le centre
           *[other] { Mover-has } gagné une grille
        }
    .summary = { This-move } prend { the-board }.
    .idea = Tu as une grille à prendre.
merit-only-safe-move =
    .headline = { Mover-has } trouvé le seul coup sûr
    .summary =
        { $you ->
            [opponent] Tous les autres coups te donnent une grille ou un coup libre.
           *[other] Tous les autres coups donnent à { $opponent } une grille ou un coup libre.
        }
    .idea = Un seul coup ne donne à { opponent } ni grille ni coup libre.
merit-trap =
    .headline = { Mover-has } tendu un piège
    .summary =
        { This-move } { $you ->
            [opponent] ne te laisse
           *[other] ne laisse à { $opponent }
        } aucune réponse sûre. Chacune donne une grille ou un coup libre.
    .idea = Envoie { opponent } là où chaque coup te donne quelque chose.
merit-bait =
    .headline = { Mover-has } posé un appât
    .summary =
        { $prize ->
            [free_move]
                { This-move } { offers-opponent-the-board }. Mais la prendre, c’est { $you ->
                    [mover] te donner un coup libre
                   *[other] donner un coup libre à { $mover }
                }.
           *[board]
                { This-move } { offers-opponent-the-board }. Mais la prendre, c’est { $you ->
                    [mover] te donner une grille
                   *[other] donner une grille à { $mover }
                } en retour.
        }
    .idea = Offre une grille à { opponent }. Où t’enverrait le coup qui la prend ?
merit-sacrifice =
    .headline = { Mover-has } échangé une grille contre une autre
    .summary = { This-move } cède une grille, et gagne bientôt { the-board } en retour.
    .idea = Laisse une grille à { opponent }, et regarde où { opponent } devra t’envoyer ensuite.
merit-only-defence =
    .headline = { Mover-has } trouvé la seule défense
    .summary = Tout autre coup { lets-opponent } gagner aussitôt.
    .idea = Attention : tous tes coups sauf un laissent { opponent } gagner aussitôt.
merit-fork =
    .headline = { Mover-has } fait une fourchette
    .summary = { This-move } crée deux menaces à la fois. { Opponent-can } en bloquer une, mais pas les deux.
    .idea = Tu peux créer deux menaces à la fois.
merit-forces-win =
    .headline = { Mover-has } trouvé une victoire forcée
    .summary =
        { This-move } force la victoire. { $you ->
            [mover] { $opponent } devra bientôt te laisser
            [opponent] Tu devras bientôt laisser { $mover }
           *[other] { $opponent } devra bientôt laisser { $mover }
        } prendre { the-board }.
    .idea = Tu peux forcer la victoire. Envoie { opponent } là où les coups sûrs vont lui manquer.
merit-wins =
    .headline = Le coup gagnant
    .summary = { This-move } gagne la partie.
    .idea = Tu peux gagner la partie dès ce coup.
hint-look-at = Regarde { the-board }.

## A line of play, a move at a time

bind-only-move = Il n’y a qu’un coup possible.
bind-all-lose = Tous les coups perdent.
bind-no-safe-move = Aucun coup n’est sûr.
no-deed =
    { $you ->
        [mover] Tu joues ici.
       *[other] { $mover } joue ici.
    }
deed-pair =
    { $you ->
        [mover] Tu alignes deux symboles.
       *[other] { $mover } aligne deux symboles.
    }
deed-block =
    { $you ->
        [mover] Tu bloques.
       *[other] { $mover } bloque.
    }
deed-fork =
    { $you ->
        [mover] Tu crées deux menaces à la fois.
       *[other] { $mover } crée deux menaces à la fois.
    }
deed-take =
    { $you ->
        [mover] Tu prends { the-board }.
       *[other] { $mover } prend { the-board }.
    }
deed-win =
    { $you ->
        [mover] Tu gagnes la partie.
       *[other] { $mover } gagne la partie.
    }
sending-to = { Mover-sends-opponent } dans { the-board }.
sending-kept = { Mover-sends-opponent } dans la même grille.
sending-anywhere = { Mover-sends-opponent } dans une grille terminée : coup libre.

## The fuller text

detail-move = Le coup est { $move }.
detail-played = { Mover-has } joué { $move }.
detail-line = Après { $move }, la suite probable est { $rest }.
detail-chances =
    { $you ->
        [mover] Avec ce coup, tes chances sont tombées d’environ { $before } % à { $after } %.
       *[other] Avec ce coup, { $mover } a vu ses chances tomber d’environ { $before } % à { $after } %.
    }
detail-had-a-win =
    { $moves ->
        [0] Avant ce coup, { mover-could } forcer la victoire.
        [one] Avant ce coup, { mover-could } gagner aussitôt.
       *[other] Avant ce coup, { mover-could } forcer la victoire en { $moves } coups.
    }
detail-had-a-draw = Avant ce coup, { mover-could } assurer le match nul.
detail-win =
    { $moves ->
        [0] Avec ce coup, { mover-can } forcer la victoire.
        [one] Avec ce coup, { mover-can } forcer la victoire en un coup.
       *[other] Avec ce coup, { mover-can } forcer la victoire en { $moves } coups.
    }
detail-draw = Si les deux camps jouent au mieux, c’est maintenant match nul.
detail-loss =
    { $moves ->
        [0] Maintenant, { opponent-can } forcer la victoire.
        [one] Maintenant, { opponent-can } gagner aussitôt.
       *[other] Maintenant, { opponent-can } forcer la victoire en { $moves } coups.
    }
detail-better = Il valait mieux jouer { $move }.

## Habits

habit-sending =
    .headline = Regarde avant d’envoyer
    .summary =
        { $reason ->
            [allowed_pair] Envoie ton adversaire là où il lui est impossible d’aligner deux symboles, ou dans une grille qui ne lui sert pas.
            [sent_to_head_start] Regarde la grille où mène ton coup. Si ton adversaire y a de l’avance, choisis-en une autre.
            [allowed_block] Tiens ton adversaire loin des grilles où tu as deux symboles alignés.
            [bad_trade] Avant de prendre une grille, regarde où cette case envoie ton adversaire. Tu lui en offres peut-être une plus utile.
           *[other] Regarde la grille où mène ton coup. Si ton adversaire y a deux symboles alignés, cherche une meilleure case.
        }
habit-free-moves =
    .headline = Gare aux coups libres
    .summary = Une case qui mène à une grille terminée laisse ton adversaire jouer n’importe où. Essaie d’abord toutes les autres.
habit-defence =
    .headline = Arrête les menaces
    .summary =
        { $reason ->
            [missed_block] Avant de faire tes plans, regarde si ton adversaire a deux symboles alignés, et prends la troisième case.
           *[other] Trouve la grille qui ferait gagner ton adversaire, et ne l’y envoie jamais.
        }
habit-chances =
    .headline = Guette tes occasions
    .summary =
        { $reason ->
            [missed_pair] Regarde chaque grille où tu peux jouer. Peux-tu y aligner deux symboles ?
            [wasted_mark] Choisis des cases qui peuvent encore te servir à aligner trois symboles.
           *[other] Avant chaque coup, vérifie si tu peux aligner trois symboles tout de suite.
        }
habit-lines =
    .headline = Pense aux lignes de grilles
    .summary =
        { $reason ->
            [took_dead_board] Avant de prendre une grille, vérifie qu’elle peut encore te servir à faire une ligne.
            [missed_dead_board] Envoie ton adversaire dans les grilles qui ne peuvent plus lui servir à faire une ligne.
            [ended_level] Avant de terminer une grille, regarde ce que cela change pour toute la partie.
            [ended_behind] Avant de terminer la dernière grille, compte qui en a gagné le plus.
           *[other] Compare les grilles où tu peux envoyer ton adversaire. Choisis celle qui l’aide le moins à aligner trois grilles.
        }
habit-safe-moves =
    .headline = Pense aussi à ton prochain coup
    .summary =
        { $reason ->
            [forced_to_send] Une case sûre ne donne ni grille ni coup libre. Vers la fin, évite qu’on t’envoie dans une grille sans case sûre.
            [free_move_later] Regarde où ton adversaire pourra t’envoyer. Évite les grilles dont les cases vides mènent surtout à des grilles terminées.
           *[other] Demande-toi où ton adversaire pourra t’envoyer. Si chaque case y donne quelque chose, choisis un autre coup.
        }
habit-traps =
    .headline = Ne laisse aucun coup sûr
    .summary =
        { $reason ->
            [missed_board_later] Guette aussi tes occasions deux coups à l’avance. La réponse de ton adversaire pourrait-elle t’envoyer vers tes deux symboles alignés ?
           *[other] Trouve une grille presque pleine. Si chaque case vide mène à une grille terminée ou à tes deux symboles alignés, envoies-y ton adversaire.
        }
habit-sacrifices =
    .headline = Cherche les bons échanges
    .summary =
        { $reason ->
            [missed_bait] Regarde où mène la case gagnante de ton adversaire. Si tu peux ensuite prendre une grille plus utile pour toi, laisse-lui la sienne.
           *[other] Si chaque coup sûr finit vite par te coincer, cède un petit quelque chose maintenant, et garde les grilles dont tu as besoin.
        }
habit-threats =
    .headline = Compte les menaces
    .summary = Bloque d’abord deux symboles alignés. Puis cherche une case qui crée deux menaces à la fois, pour toi ou pour ton adversaire.
