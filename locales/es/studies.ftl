studies-title = Mis estudios
studies-study = Estudio
studies-untitled = Estudio sin título
studies-copy-name = { $name } (copia)
studies-size =
    { $chapters ->
        [one] 1 capítulo
       *[other] { $chapters } capítulos
    } · { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }

studies-new = Nuevo análisis
studies-none = Aún no tienes estudios. En el tablero de análisis, elige «Estudio» para ponerles nombre a tus variantes y comentarios y guardarlos aquí.
studies-more = Ver más
studies-list-failed = No se pudieron cargar tus estudios.
studies-sign-in = Inicia sesión para tener tus estudios en tus otros dispositivos.
studies-only-here = Tus estudios solo están en este navegador. Para no perderlos, usa «Guardar en archivo», en «Mis partidas».
studies-drafts = Aún sin nombre
studies-drafts-detail = Este dispositivo guarda tus últimos { $most } análisis con variantes o notas.
studies-drafts-until-signed-out = Se borran al cerrar sesión.
studies-delete-named = Eliminar «{ $name }»

studies-keep = Guardar como estudio
studies-keep-detail = Un estudio tiene nombre y capítulos, y se queda en «Mis estudios».
studies-name = Nombre
studies-save = Guardar
studies-kept = Está guardado en «Mis estudios».
studies-someone-elses = «{ $name }» es un estudio de otra persona. Puedes probar jugadas en él, y modificar tu propia copia.
studies-only-trying = Aquí tus jugadas no se guardan. Para conservarlas, elige «Estudio» y guarda una copia.
studies-save-copy = Guardar una copia
studies-download = Descargar como registro
studies-delete = Eliminar el estudio
studies-delete-question = ¿Eliminar «{ $name }»?
studies-delete-detail = Se eliminan todas sus jugadas y comentarios, y sus enlaces dejan de funcionar. No se puede deshacer.
studies-engine = Los valores del motor
studies-engine-detail = Sobre las casillas, en cada posición

studies-chapters = Capítulos
studies-chapter = Capítulo { $number }
studies-chapter-name = Nombre del capítulo { $number }
studies-move-chapter = Subir el capítulo { $number }
studies-delete-chapter = Eliminar el capítulo { $number }
studies-delete-chapter-detail = Con el capítulo se eliminan sus jugadas y comentarios. No se puede deshacer.
studies-add-chapter = Añadir un capítulo
studies-add-from-here = Añadir capítulo desde esta posición
studies-add-to-study = Añadir al estudio

studies-all-of-it = Con todas las variantes y comentarios
studies-open-pasted = Abrir como estudio
studies-not-a-study = Esto no se puede abrir como estudio. { $cause }

studies-forked = Este estudio también se modificó en otro lugar. Tus cambios se guardan aquí, como copia.
studies-gone = Se eliminó.
studies-not-here = Ese estudio no está en este dispositivo.
studies-open-failed = No se pudo cargar el estudio.
studies-refused = Solo está en este dispositivo. { $cause }
studies-shared-later = El enlace mostrará tus cambios cuando este dispositivo se conecte con el servidor.
studies-shared-line-only = En este sitio, un enlace solo incluye la variante que estás viendo. Para compartirlo todo, elige «Estudio» y descarga el registro.
studies-too-many-chapters = Un estudio puede tener hasta { $most } capítulos.
studies-full = Este estudio está lleno. Elimina algo o continúa en uno nuevo.
