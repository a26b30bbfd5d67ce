data-state = Este dispositivo
data-away =
    No hay conexión con el servidor, así que solo ves las partidas de este dispositivo. { $unsent ->
        [0] Las demás aparecerán cuando vuelva.
        [one] 1 de ellas se enviará cuando vuelva.
       *[other] { $unsent } de ellas se enviarán cuando vuelva.
    }
data-forked = Una partida siguió de otra forma en otro dispositivo. Se guardan las dos versiones, cada una como una partida aparte.
data-wiped = Se borró el almacenamiento de este navegador. Se conserva lo que jugaste desde que abriste esta página. Lo anterior que solo estaba en este dispositivo se perdió.
data-unsaved = El almacenamiento de este navegador está lleno o desactivado. Puedes seguir jugando, pero las partidas y el progreso que no hayan llegado al servidor se perderán al cerrar esta página.
data-unsaved-static = El almacenamiento de este navegador está lleno o desactivado. Puedes seguir jugando, pero las partidas y el progreso nuevos se perderán al cerrar esta página, salvo que los guardes en un archivo.
data-unreadable =
    { $count ->
        [one] No se puede leer 1 elemento guardado. Queda apartado, y se incluye al guardar en un archivo.
       *[other] No se pueden leer { $count } elementos guardados. Quedan apartados, y se incluyen al guardar en un archivo.
    }
data-refused = El servidor no aceptó una partida, así que solo está en este dispositivo. { $cause }
data-open-game = Abrir la partida

data-title = Tus datos
data-detail = Las partidas, estudios, lecciones, acertijos y ajustes de este dispositivo, en un solo archivo. Si cargas un archivo, se suma a lo que ya hay.
data-detail-static = Tus partidas, estudios, lecciones, acertijos y ajustes solo están en este navegador. Guárdalos para no perderlos o para llevarlos a otro lugar. Si cargas un archivo, se suma a lo que ya hay.
data-save = Guardar en archivo
data-load = Cargar archivo
data-loaded =
    { $loaded ->
        [0] Se cargaron tu progreso y tus ajustes.
        [one] Se cargó 1 partida, con tu progreso y tus ajustes.
       *[other] Se cargaron { $loaded } partidas, con tu progreso y tus ajustes.
    }
data-loaded-with-studies = Partidas cargadas: { $loaded }. Estudios cargados: { $studies }. También se cargaron tu progreso y tus ajustes.
data-loaded-some = Partidas cargadas: { $loaded }. Sin cargar: { $refused }. { $cause }
data-too-large = Ese archivo es demasiado grande. El máximo es de { $most } MB.
data-too-new = Ese archivo es de una versión más nueva de Ninefold.
data-foreign = Ese archivo no se creó con «Guardar en archivo», o está incompleto. Para leer el registro de una partida, usa «Pegar», en «Analizar».
