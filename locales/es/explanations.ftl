### An .idea is always said to the mover, so it names $opponent without choosing by $you.

## Why a board matters

stake-centre = El centro es el tablero más útil.
stake-movers-line =
    Ese tablero { $you ->
        [mover] te servía
       *[other] le servía a { mover }
    } para { the-line }.
stake-opponents-line =
    Ese tablero { $you ->
        [opponent] te servía
       *[other] le servía a { opponent }
    } para { the-line }.
stake-both-lines = Ambos necesitaban ese tablero para una línea.
stake-movers-last =
    { $you ->
        [mover] Solo necesitabas
       *[other] { Mover } solo necesitaba
    } ese tablero para ganar la partida.
stake-opponents-last =
    { $you ->
        [opponent] Solo necesitabas
       *[other] { Opponent } solo necesitaba
    } ese tablero para ganar la partida.
stake-both-last = Quien ganara ese tablero ganaría la partida.
consequence-loss = Tras esta jugada, { opponent-could } forzar la victoria.
consequence-win = Así se fuerza la victoria.
consequence-price =
    { $gift ->
        [free_move] Eso { gives-opponent } una jugada libre, pero vale la pena.
       *[board] Eso { offers-opponent } otro tablero, pero vale la pena.
    }
consequence-draw = Así se mantiene el empate.

## Mistakes

fault-missed-win =
    .headline = { Mover-passed-up } una victoria
    .summary =
        { $board ->
            [0]
                { $you ->
                    [mover] Tenías dos en línea y podías ganar en esta misma jugada.
                   *[other] { Mover } tenía dos en línea y podía ganar en esta misma jugada.
                }
           *[other] Bastaba una jugada en el { named-board } para ganar la partida.
        }
fault-ended-level =
    .headline =
        { $you ->
            [mover] Te conformaste con el empate
           *[other] { Mover } se conformó con el empate
        }
    .summary = Esta jugada terminó la partida sin que nadie ganara. Con otra, la partida habría seguido.
fault-ended-behind =
    .headline =
        { $you ->
            [mover] Terminaste la partida antes de tiempo
           *[other] { Mover } terminó la partida antes de tiempo
        }
    .summary =
        Esta jugada terminó el último tablero cuando { $you ->
            [opponent] tú llevabas
           *[other] { opponent } llevaba
        } más tableros ganados.
fault-sent-to-win =
    .headline =
        { $you ->
            [mover] Le abriste a { opponent } la puerta para ganar
            [opponent] { Mover } te abrió la puerta para ganar
           *[other] { Mover } abrió a { opponent } la puerta para ganar
        }
    .summary =
        { $you ->
            [opponent] Podías
           *[other] { Opponent } podía
        } ganar la partida con una jugada en el { named-board }. Esta jugada { sent-opponent-there }.
fault-free-move-to-win =
    .headline =
        { $you ->
            [mover] Una jugada libre te costó la partida
           *[other] { Mover } perdió la partida por una jugada libre
        }
    .summary =
        Esta jugada apuntaba a un tablero terminado. Así, { $you ->
            [opponent] podías jugar donde quisieras
           *[other] { opponent } podía jugar donde quisiera
        } y ganar en el { named-board }.
fault-forced-to-send =
    .headline =
        { $tactic ->
            [take] Ganar ese tablero llevó a una trampa
           *[other]
                { $you ->
                    [mover] Caíste en una trampa
                   *[other] { Mover } cayó en una trampa
                }
        }
    .summary =
        { $board ->
            [0]
                { Within-turns }, { $you ->
                    [mover] { opponent } podía dejarte
                    [opponent] podías dejar a { mover }
                   *[other] { opponent } podía dejar a { mover }
                } sin casillas seguras y luego ganar con { the-line }.
           *[other]
                { $you ->
                    [mover] { Opponent } podía atraparte en el { named-board }. Ahí, cualquier jugada tuya le permitiría ganar con { the-line }.
                    [opponent] Podías atrapar a { mover } en el { named-board }. Ahí, cualquier jugada suya te permitiría ganar con { the-line }.
                   *[other] { Opponent } podía atrapar a { mover } en el { named-board }. Ahí, cualquier jugada permitiría a { opponent } ganar con { the-line }.
                }
        }
fault-missed-forced-win =
    .headline =
        { $you ->
            [mover] ¡Tenías la partida ganada!
           *[other] ¡{ Mover } tenía la partida ganada!
        }
    .summary =
        { $board ->
            [0]
                { Within-turns }, { $you ->
                    [mover] podías dejar a { opponent }
                    [opponent] { mover } podía dejarte
                   *[other] { mover } podía dejar a { opponent }
                } sin casillas seguras y luego ganar con { the-line }.
           *[other]
                { Within-turns }, { $you ->
                    [mover] podías ganar con { the-line }, obligando a { opponent } a abrirte
                    [opponent] { mover } podía ganar con { the-line }, obligándote a abrirle
                   *[other] { mover } podía ganar con { the-line }, obligando a { opponent } a abrirle
                } el { named-board }.
        }
fault-gave-board =
    .headline =
        { $board ->
            [5] { Mover-gave-opponent } el centro
           *[other] { Mover-gave-opponent } un tablero
        }
    .summary = { Opponent-had } dos en línea en el { named-board }. Esta jugada { sent-opponent-there }.
fault-bad-trade =
    .headline =
        { $you ->
            [mover] Ese tablero te costó demasiado
           *[other] Ese tablero le costó demasiado a { mover }
        }
    .summary =
        { $you ->
            [mover] Ganaste un tablero, pero mandaste a { opponent } a llevarse el { named-board }.
            [opponent] { Mover } ganó un tablero, pero te mandó a llevarte el { named-board }.
           *[other] { Mover } ganó un tablero, pero mandó a { opponent } a llevarse el { named-board }.
        }
fault-free-move-to-take =
    .headline = { Mover-gave-opponent } una jugada libre
    .summary =
        { $you ->
            [opponent] Te tocó un tablero terminado: podías jugar donde quisieras y llevarte el { named-board }.
           *[other] A { opponent } le tocó un tablero terminado: podía jugar donde quisiera y llevarse el { named-board }.
        }
fault-gave-free-move =
    .headline = { Mover-gave-opponent } una jugada libre
    .summary =
        Esta jugada apuntaba a un tablero terminado. { $you ->
            [opponent] Podías jugar donde quisieras, y tenías
           *[other] { Opponent } podía jugar donde quisiera, y tenía
        } una jugada fuerte en el { named-board }.
fault-free-move-later =
    .headline = Esto llevó a una jugada libre
    .summary =
        { $you ->
            [mover] Unas jugadas después, acabarías mandando a { opponent } a un tablero terminado. Entonces { opponent } podría jugar donde quisiera.
            [opponent] Unas jugadas después, { mover } acabaría mandándote a un tablero terminado. Entonces podrías jugar donde quisieras.
           *[other] Unas jugadas después, { mover } acabaría mandando a { opponent } a un tablero terminado. Entonces { opponent } podría jugar donde quisiera.
        }
fault-missed-board =
    .headline = { Mover-passed-up } un tablero
    .summary = { Mover-could } hacer tres en línea y ganar el { named-board }.
fault-took-dead-board =
    .headline =
        { $you ->
            [mover] Ganaste un tablero inútil
           *[other] { Mover } ganó un tablero inútil
        }
    .summary =
        El { named-board } no { $you ->
            [mover] te servía
           *[other] le servía a { mover }
        } para ganar. Todas sus líneas de tres tableros ya estaban bloqueadas.
fault-lost-board-later =
    .headline =
        { $you ->
            [mover] Pusiste un tablero en peligro
           *[other] { Mover } puso un tablero en peligro
        }
    .summary =
        Unas jugadas después, { $you ->
            [mover] acabarías dejando a { opponent }
            [opponent] { mover } acabaría dejándote
           *[other] { mover } acabaría dejando a { opponent }
        } ganar el { named-board }.
fault-missed-board-later =
    .headline =
        { $you ->
            [mover] No viste cómo conseguir un tablero
           *[other] { Mover } no vio cómo conseguir un tablero
        }
    .summary =
        Con otra jugada, { $you ->
            [mover] { opponent } pronto te habría dejado
            [opponent] pronto habrías dejado a { mover }
           *[other] { opponent } pronto habría dejado a { mover }
        } ganar el { named-board }.
fault-no-safe-move =
    .headline =
        { $tactic ->
            [take] Ganar ese tablero no dejó jugadas seguras
           *[other]
                { $you ->
                    [mover] Te quedaste sin jugadas seguras
                   *[other] { Mover } se quedó sin jugadas seguras
                }
        }
    .summary =
        { $board ->
            [0]
                Tras la respuesta, cualquier jugada { $you ->
                    [opponent] te daría
                   *[other] le daría a { opponent }
                } un tablero o una jugada libre.
           *[other]
                { $you ->
                    [mover] Ahora { opponent } podía mandarte al { named-board }. Ahí, cualquier jugada tuya le daría un tablero o una jugada libre.
                    [opponent] Ahora podías mandar a { mover } al { named-board }. Ahí, cualquier jugada suya te daría un tablero o una jugada libre.
                   *[other] Ahora { opponent } podía mandar a { mover } al { named-board }. Ahí, cualquier jugada daría a { opponent } un tablero o una jugada libre.
                }
        }
fault-missed-trap =
    .headline =
        { $you ->
            [mover] Podías haber tendido una trampa
           *[other] { Mover } podía haber tendido una trampa
        }
    .summary =
        { $you ->
            [mover] Podías mandar a { opponent } a un tablero donde cualquier jugada suya te da un tablero o una jugada libre.
            [opponent] { Mover } podía mandarte a un tablero donde cualquier jugada tuya le da un tablero o una jugada libre.
           *[other] { Mover } podía mandar a { opponent } a un tablero donde cualquier jugada le da a { mover } un tablero o una jugada libre.
        }
fault-played-too-safe =
    .headline = Esta jugada solo parecía segura
    .summary =
        { $board ->
            [0]
                Aún no regalaba nada, pero costaría más después. Salía más barato { $you ->
                    [opponent] darte ya
                   *[other] darle ya a { opponent }
                } una jugada libre.
           *[other] Aún no regalaba nada, pero costaría más después. Salía más barato ceder ya el { named-board }.
        }
fault-missed-bait =
    .headline = { Mover-passed-up } un buen cambio
    .summary =
        { $prize ->
            [free_move]
                { $you ->
                    [mover] Cederle a { opponent } el { named-board } te habría dado
                    [opponent] Cediéndote el { named-board }, { mover } habría conseguido
                   *[other] Cediéndole a { opponent } el { named-board }, { mover } habría conseguido
                } una jugada libre. La casilla ganadora apunta a un tablero terminado.
           *[board]
                { $you ->
                    [mover] Cederle a { opponent } el { named-board } te habría dado otro. La casilla ganadora lleva adonde tienes dos en línea.
                    [opponent] Cediéndote el { named-board }, { mover } habría conseguido otro. La casilla ganadora lleva adonde { mover } tiene dos en línea.
                   *[other] Cediéndole a { opponent } el { named-board }, { mover } habría conseguido otro. La casilla ganadora lleva adonde { mover } tiene dos en línea.
                }
        }
fault-sent-to-shared-board =
    .headline =
        { $you ->
            [mover] Le abriste el tablero clave a { opponent }
            [opponent] { Mover } te abrió el tablero clave
           *[other] { Mover } le abrió el tablero clave a { opponent }
        }
    .summary =
        Esta jugada { $you ->
            [opponent] te dio
           *[other] le dio a { opponent }
        } el turno en el { named-board }.
fault-sent-to-key-board =
    .headline =
        { $you ->
            [mover] Mandaste a { opponent } a un tablero importante
            [opponent] { Mover } te mandó a un tablero importante
           *[other] { Mover } mandó a { opponent } a un tablero importante
        }
    .summary =
        Esta jugada { $you ->
            [opponent] te dio
           *[other] le dio a { opponent }
        } el turno en el { named-board }.
fault-sent-to-head-start =
    .headline =
        { $you ->
            [mover] Le hiciste un favor a { opponent }
            [opponent] { Mover } te hizo un favor
           *[other] { Mover } le hizo un favor a { opponent }
        }
    .summary = { Opponent-had } más fichas en el { named-board }, y esta jugada { sent-opponent-there }.
fault-missed-dead-board =
    .headline =
        { $you ->
            [mover] Tenías un lugar mejor adonde mandar a { opponent }
            [opponent] { Mover } tenía un lugar mejor adonde mandarte
           *[other] { Mover } tenía mejor lugar adonde mandar a { opponent }
        }
    .summary =
        Todas las líneas que pasan por el { named-board } estaban bloqueadas para { $you ->
            [opponent] ti
           *[other] { opponent }
        }. { $you ->
            [opponent] Mandarte ahí
           *[other] Mandar ahí a { opponent }
        } habría costado menos.
fault-many-safe-moves =
    .headline =
        { $you ->
            [mover] Le facilitaste las cosas a { opponent }
            [opponent] { Mover } te facilitó las cosas
           *[other] { Mover } le facilitó las cosas a { opponent }
        }
    .summary =
        Esta jugada { $you ->
            [opponent] te mandó
           *[other] mandó a { opponent }
        } a un tablero con muchas jugadas seguras. Otra habría dejado menos.
fault-missed-block =
    .headline =
        { $tactic ->
            [block]
                { $you ->
                    [mover] Bloqueaste la amenaza menor
                   *[other] { Mover } bloqueó la amenaza menor
                }
            [take] Bloquear importaba más que ese tablero
           *[other]
                { $you ->
                    [mover] No bloqueaste
                   *[other] { Mover } no bloqueó
                }
        }
    .summary = { Opponent-had } dos en línea en el { named-board }. { Mover-could } bloquear ahí.
fault-allowed-pair =
    .headline =
        { $tactic ->
            [take] Ese tablero tuvo su precio
           *[other]
                { $you ->
                    [mover] Dejaste que { opponent } creara una amenaza
                    [opponent] { Mover } te dejó crear una amenaza
                   *[other] { Mover } dejó que { opponent } creara una amenaza
                }
        }
    .summary = Esta jugada { let-opponent } hacer dos en línea en el { named-board }.
fault-allowed-pair-later =
    .headline =
        { $you ->
            [mover] Dejaste crecer una amenaza
           *[other] { Mover } dejó crecer una amenaza
        }
    .summary =
        { $you ->
            [opponent] Unas jugadas después, podrías hacer dos en línea en el { named-board }. Volver a mandarte ahí sería perderlo.
           *[other] Unas jugadas después, { opponent } podría hacer dos en línea en el { named-board }. Volver a mandar ahí a { opponent } sería perderlo.
        }
fault-allowed-block =
    .headline =
        { $you ->
            [mover] Dejaste que { opponent } bloqueara
            [opponent] { Mover } te dejó bloquear
           *[other] { Mover } dejó que { opponent } bloqueara
        }
    .summary =
        Esta jugada { let-opponent } jugar en el { named-board } y bloquear ahí { $you ->
            [mover] tus dos fichas en línea
           *[other] las dos fichas en línea de { mover }
        }.
fault-missed-pair =
    .headline =
        { $you ->
            [mover] Perdiste una ocasión de amenazar
           *[other] { Mover } perdió una ocasión de amenazar
        }
    .summary = { Mover-could } hacer dos en línea en el { named-board }.
fault-wasted-mark =
    .headline =
        { $you ->
            [mover] Desperdiciaste una ficha
           *[other] { Mover } desperdició una ficha
        }
    .summary = Todas las líneas que pasan por esta casilla estaban bloqueadas, así que no servía para ganar el tablero.
fault-left-threat =
    .headline =
        { $you ->
            [mover] No bloqueaste
           *[other] { Mover } no bloqueó
        }
    .summary = { Opponent-had } dos en línea, y esta jugada dejó libre la tercera casilla.
fault-allowed-fork =
    .headline =
        { $you ->
            [mover] Permitiste un ataque doble
           *[other] { Mover } permitió un ataque doble
        }
    .summary = Esta jugada { let-opponent } crear dos amenazas a la vez. Solo se puede bloquear una.
fault-missed-fork =
    .headline = { Mover-passed-up } un ataque doble
    .summary =
        Otra jugada habría llevado a dos amenazas a la vez. { $you ->
            [opponent] Solo habrías
           *[other] { Opponent } solo habría
        } podido bloquear una.
fault-unexplained =
    .headline =
        { $you ->
            [mover] Tenías una jugada más fuerte
           *[other] { Mover } tenía una jugada más fuerte
        }
    .summary = La diferencia solo se nota muchas jugadas después.
headline-let-a-win-go =
    { $you ->
        [mover] Aquí se te escapó la victoria
       *[other] A { mover } se le escapó aquí la victoria
    }

## Wrong tries in a lesson or a puzzle

miss-wrong-board =
    .headline = Eso { sends-opponent } a otro lugar
    .summary = La flecha muestra adónde apunta esta casilla. ¿Cuál apunta al { named-board }?
miss-too-slow =
    .headline =
        { $you ->
            [opponent] Puedes escapar
           *[other] Así { opponent } puede escapar
        }
    .summary =
        Tras esta respuesta, { $you ->
            [mover] no puedes
           *[other] { mover } no puede
        } ganar a tiempo.

## Good moves

merit-sound =
    .headline = Una jugada sólida
    .summary = { This-move } resiste bien las mejores respuestas.
    .idea =
        Aquí no hay truco. Con cada jugada, pregúntate qué podría hacer { $you ->
            [mover] { opponent }
           *[other] tu rival
        } después.
merit-only-move =
    .headline = La única jugada
    .summary = No hay ninguna otra jugada posible.
    .idea = Solo tienes una jugada.
merit-plays-on =
    .headline = Hay que seguir jugando
    .summary =
        Con juego perfecto, la partida se pierde con cualquier jugada. Pero { $you ->
            [opponent] aún tienes
           *[other] { opponent } aún tiene
        } que descubrir cómo ganar.
    .idea = Hagas lo que hagas, { opponent } puede forzar la victoria. Sigue jugando: cualquiera puede equivocarse.
merit-centre =
    .headline = La casilla más fuerte
    .summary = { This-move } ocupa una casilla central, por la que pasan cuatro líneas ganadoras.
    .idea = ¿Cuál es la casilla que está en más líneas?
merit-safe =
    .headline = Una jugada segura
    .summary =
        { This-move } { sends-opponent } al { named-board }, donde no { $you ->
            [opponent] puedes llevarte
           *[other] puede llevarse
        } nada.
    .idea = Busca una jugada que mande a { opponent } a un tablero donde no pueda llevarse nada.
merit-sends-to-fresh-board =
    .headline =
        Un lugar inofensivo adonde { $you ->
            [opponent] mandarte
           *[other] mandar a { opponent }
        }
    .summary =
        { This-move } { sends-opponent } al { named-board }, donde { $you ->
            [opponent] empezarías
           *[other] empezaría
        } sin ninguna ficha.
    .idea = Busca una jugada que mande a { opponent } a un tablero donde no tenga fichas.
merit-sends-to-dead-board =
    .headline =
        Un lugar inofensivo adonde { $you ->
            [opponent] mandarte
           *[other] mandar a { opponent }
        }
    .summary =
        { This-move } { sends-opponent } al { named-board }. Todas sus líneas necesitan un tablero que { $you ->
            [opponent] no puedes
           *[other] { opponent } no puede
        } ganar.
    .idea = Hay un tablero que no está en ninguna línea que { opponent } aún pueda completar. Manda ahí a { opponent }.
merit-pays-the-price =
    .headline = Un precio que vale la pena
    .summary =
        { $board ->
            [0] { This-move } { gives-opponent } una jugada libre. Eso suele ser malo, pero aquí vale la pena.
           *[other] { This-move } { offers-opponent } el { named-board }. Eso suele ser malo, pero aquí vale la pena.
        }
    .idea = Aquí vale la pena darle algo a { opponent }. ¿Qué puedes ceder?
merit-pair =
    .headline =
        { $you ->
            [mover] Creaste una amenaza
           *[other] { Mover } creó una amenaza
        }
    .summary =
        { $board ->
            [0]
                { This-move } hace dos en línea, y { $you ->
                    [opponent] tienes
                   *[other] { opponent } tiene
                } que bloquear.
           *[other] { This-move } hace dos en línea en el { named-board }.
        }
    .idea =
        { $board ->
            [0] Crea una amenaza que { opponent } tenga que bloquear.
           *[other] Haz dos en línea, para que { opponent } no pueda mandarte de vuelta sin peligro.
        }
merit-blocks =
    .headline =
        { $you ->
            [mover] Bloqueaste a tiempo
           *[other] { Mover } bloqueó a tiempo
        }
    .summary =
        { $board ->
            [0]
                { This-move } bloquea { $you ->
                    [opponent] tus dos fichas en línea
                   *[other] las dos fichas en línea de { opponent }
                }.
           *[other]
                { This-move } bloquea { $you ->
                    [opponent] tus dos fichas en línea
                   *[other] las dos fichas en línea de { opponent }
                } en el { named-board }.
        }
    .idea = Mira: { opponent } tiene dos en línea. Bloquea mientras puedas.
merit-takes =
    .headline =
        { $board ->
            [5]
                { $you ->
                    [mover] Ganaste el centro
                   *[other] { Mover } ganó el centro
                }
           *[other]
                { $you ->
                    [mover] Ganaste un tablero
                   *[other] { Mover } ganó un tablero
                }
        }
    .summary = { This-move } gana el { named-board }.
    .idea = Puedes ganar un tablero.
merit-only-safe-move =
    .headline = { Mover-found } la única jugada segura
    .summary = Cualquier otra jugada { gives-opponent } un tablero o una jugada libre.
    .idea = Solo hay una jugada que no le da a { opponent } ni un tablero ni una jugada libre.
merit-trap =
    .headline =
        { $you ->
            [mover] Tendiste una trampa
           *[other] { Mover } tendió una trampa
        }
    .summary =
        { This-move } { $you ->
            [opponent] te deja
           *[other] deja a { opponent }
        } sin respuestas seguras. Todas regalan un tablero o una jugada libre.
    .idea = Manda a { opponent } adonde cualquier jugada suya te dé algo.
merit-bait =
    .headline =
        { $you ->
            [mover] Pusiste un cebo
           *[other] { Mover } puso un cebo
        }
    .summary =
        { $prize ->
            [free_move]
                { This-move } { offers-opponent } el { named-board }. Pero si { $you ->
                    [mover] se lo lleva, te da
                    [opponent] te lo llevas, le das a { mover }
                   *[other] se lo lleva, le da a { mover }
                } una jugada libre.
           *[board]
                { This-move } { offers-opponent } el { named-board }. Pero si { $you ->
                    [mover] se lo lleva, te da
                    [opponent] te lo llevas, le das a { mover }
                   *[other] se lo lleva, le da a { mover }
                } otro a cambio.
        }
    .idea = Ofrécele un tablero a { opponent }. Si se lo lleva, ¿adónde te manda?
merit-sacrifice =
    .headline =
        { $you ->
            [mover] Cediste un tablero para ganar otro
           *[other] { Mover } cedió un tablero para ganar otro
        }
    .summary = { This-move } cede un tablero y pronto gana a cambio el { named-board }.
    .idea = Deja que { opponent } gane un tablero, y mira adónde tiene que mandarte después.
merit-only-defence =
    .headline = { Mover-found } la única defensa
    .summary =
        Con cualquier otra jugada, { $you ->
            [opponent] puedes
           *[other] { opponent } puede
        } ganar de inmediato.
    .idea = Cuidado: con todas tus jugadas menos una, { opponent } puede ganar de inmediato.
merit-fork =
    .headline =
        { $you ->
            [mover] Hiciste un ataque doble
           *[other] { Mover } hizo un ataque doble
        }
    .summary =
        { This-move } crea dos amenazas a la vez, y { $you ->
            [opponent] solo puedes
           *[other] { opponent } solo puede
        } bloquear una.
    .idea = Puedes crear dos amenazas a la vez.
merit-forces-win =
    .headline = { Mover-found } una victoria forzada
    .summary =
        { This-move } fuerza la victoria. Pronto { $you ->
            [mover] { opponent } tendrá que dejarte
            [opponent] tendrás que dejar a { mover }
           *[other] { opponent } tendrá que dejar a { mover }
        } ganar el { named-board }.
    .idea = Puedes forzar la victoria. Manda a { opponent } adonde se le acaben las jugadas seguras.
merit-wins =
    .headline = La jugada ganadora
    .summary = { This-move } gana la partida.
    .idea = Puedes ganar la partida en esta jugada.
hint-look-at = Fíjate en el { named-board }.

## A line of play

bind-only-move = Solo hay una jugada.
bind-all-lose = Todas las jugadas pierden.
bind-no-safe-move = Ninguna jugada es segura.
no-deed =
    { $you ->
        [mover] Juegas aquí.
       *[other] { Mover } juega aquí.
    }
deed-pair =
    { $you ->
        [mover] Haces dos en línea.
       *[other] { Mover } hace dos en línea.
    }
deed-block =
    { $you ->
        [mover] Bloqueas.
       *[other] { Mover } bloquea.
    }
deed-fork =
    { $you ->
        [mover] Creas dos amenazas a la vez.
       *[other] { Mover } crea dos amenazas a la vez.
    }
deed-take =
    { $you ->
        [mover] Ganas el { named-board }.
       *[other] { Mover } gana el { named-board }.
    }
deed-win =
    { $you ->
        [mover] Ganas la partida.
       *[other] { Mover } gana la partida.
    }
sending-to = { Sends-opponent } al { named-board }.
sending-kept = { Sends-opponent } al mismo tablero.
sending-anywhere = { Sends-opponent } a un tablero terminado: jugada libre.

## The fuller text

detail-move = La jugada es { $move }.
detail-played =
    { $you ->
        [mover] Jugaste { $move }.
       *[other] { Mover } jugó { $move }.
    }
detail-line = Tras { $move }, lo más probable es que siga { $rest }.
detail-chances =
    Con esta jugada, { $you ->
        [mover] tus probabilidades
       *[other] las probabilidades de { mover }
    } bajaron aproximadamente del { $before } % al { $after } %.
detail-had-a-win =
    Antes de esta jugada, { $you ->
        [mover] podías
       *[other] { mover } podía
    } { $moves ->
        [0] forzar la victoria
        [one] ganar de inmediato
       *[other] forzar la victoria en { $moves } jugadas
    }.
detail-had-a-draw =
    Antes de esta jugada, { $you ->
        [mover] podías
       *[other] { mover } podía
    } mantener el empate.
detail-win =
    Con esta jugada, { $you ->
        [mover] puedes
       *[other] { mover } puede
    } { $moves ->
        [0] forzar la victoria
        [one] forzar la victoria en 1 jugada
       *[other] forzar la victoria en { $moves } jugadas
    }.
detail-draw = Ahora, con juego perfecto, la partida acaba en empate.
detail-loss =
    Ahora { $you ->
        [opponent] puedes
       *[other] { opponent } puede
    } { $moves ->
        [0] forzar la victoria
        [one] ganar de inmediato
       *[other] forzar la victoria en { $moves } jugadas
    }.
detail-better = Era mejor { $move }.

## Habits

habit-sending =
    .headline = Mira antes de mandar
    .summary =
        { $reason ->
            [allowed_pair] Manda a tu rival a un tablero donde no pueda hacer dos en línea, o a uno que no necesite.
            [sent_to_head_start] Mira a qué tablero apunta tu jugada. Si tu rival lleva ventaja ahí, elige otro.
            [allowed_block] No dejes entrar a tu rival en los tableros donde tienes dos en línea.
            [bad_trade] Antes de ganar un tablero, mira adónde manda esa casilla a tu rival. Podría llevarse uno más útil.
           *[other] Mira a qué tablero apunta tu jugada. Si tu rival tiene ahí dos en línea, busca una casilla mejor.
        }
habit-free-moves =
    .headline = Cuidado con las jugadas libres
    .summary = Si una casilla apunta a un tablero terminado, tu rival podrá jugar donde quiera. Prueba antes todas las demás.
habit-defence =
    .headline = Frena sus amenazas
    .summary =
        { $reason ->
            [missed_block] Antes de hacer tus planes, mira si tu rival tiene dos en línea y ocupa la tercera casilla.
           *[other] Busca el tablero que le daría la partida a tu rival, y nunca juegues una casilla que apunte ahí.
        }
habit-chances =
    .headline = Busca tus oportunidades
    .summary =
        { $reason ->
            [missed_pair] Revisa cada tablero en el que puedes jugar. ¿Puedes hacer ahí dos en línea?
            [wasted_mark] Elige casillas que todavía te sirvan para hacer tres en línea.
           *[other] Antes de cada jugada, mira si ya puedes hacer tres en línea.
        }
habit-lines =
    .headline = Piensa en líneas de tableros
    .summary =
        { $reason ->
            [took_dead_board] Antes de ganar un tablero, comprueba que todavía te sirve para hacer una línea.
            [missed_dead_board] Manda a tu rival a tableros que ya no le sirvan para hacer una línea.
            [ended_level] Antes de terminar un tablero, mira qué pasa entonces con toda la partida.
            [ended_behind] Antes de terminar el último tablero, cuenta quién ha ganado más.
           *[other] Compara los tableros a los que puedes mandar a tu rival. Elige el que menos le ayude a hacer una línea de tableros.
        }
habit-safe-moves =
    .headline = Piensa también en tu próxima jugada
    .summary =
        { $reason ->
            [forced_to_send] Una casilla segura no regala tableros ni jugadas libres. Cerca del final, evita que te manden a un tablero que no tenga ninguna.
            [free_move_later] Mira adónde puede mandarte luego tu rival. Evita los tableros donde la mayoría de las casillas vacías apuntan a tableros terminados.
           *[other] Pregúntate adónde podría mandarte luego tu rival. Si ahí todas las casillas regalan algo, elige otra jugada.
        }
habit-traps =
    .headline = No le dejes jugadas seguras
    .summary =
        { $reason ->
            [missed_board_later] Busca también tus oportunidades a dos jugadas. ¿La respuesta de tu rival podría mandarte adonde tienes dos en línea?
           *[other] Manda a tu rival a un tablero con pocas casillas vacías, si todas apuntan a tableros terminados o adonde tienes dos en línea.
        }
habit-sacrifices =
    .headline = Busca buenos cambios
    .summary =
        { $reason ->
            [missed_bait] Mira adónde apunta la casilla ganadora de tu rival. Si luego puedes ganar un tablero que necesitas más, déjale el suyo.
           *[other] Si todas las jugadas seguras te dejan pronto sin salida, cede ahora algo pequeño y conserva los tableros que necesitas.
        }
habit-threats =
    .headline = Cuenta las amenazas
    .summary = Primero, bloquea si hay dos en línea. Luego busca una casilla que cree dos amenazas a la vez, para ti o para tu rival.
