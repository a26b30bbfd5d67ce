device-not-loaded = Aún falta una parte de Ninefold. Llegará cuando haya conexión.
device-unreadable-game = No se puede leer esta partida del almacenamiento del navegador. Queda apartada, sin borrarse.

device-title-unsaved = No se guarda aquí
device-detail-unsaved = Sin espacio o permiso
device-title-wiped = Datos borrados
device-detail-wiped = Mira qué queda
device-title-unreadable = Datos apartados
device-detail-unreadable = No se pueden leer
device-title-refused = Partida sin enviar
device-detail-refused = Se guarda aquí
device-title-forked = Hay dos versiones
device-detail-forked = En «Mis partidas»

device-fetching = Cargando el motor
device-fetching-detail = 1 MB, solo esta vez
