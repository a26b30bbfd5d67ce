shell-name = Ninefold
shell-title = { $screen } · Ninefold
shell-title-count = ({ $count }) { $title }
shell-title-cue = ● { $call }

shell-sections = Secciones
shell-play = Jugar
shell-learn = Aprender
shell-puzzles = Acertijos
shell-analyse = Analizar
shell-you = Tú
shell-my-games = Mis partidas
shell-account = Cuenta
shell-rules = Reglas

shell-close = Cerrar
shell-cancel = Cancelar
shell-copied = Enlace copiado
shell-copy-by-hand = Ya está seleccionado: cópialo desde ahí.
shell-to-start = Empezar una partida

shell-loading = Cargando…
shell-try-again = Reintentar
shell-unreachable = Ahora mismo no hay conexión con el servidor.
shell-no-server = Este sitio necesita WebAssembly, y este navegador lo tiene desactivado.
shell-failed = Algo salió mal. Vuelve a intentarlo.
shell-screen-failed = No se pudo cargar esta pantalla.
shell-screen-failed-detail = Puede que se haya perdido la conexión, o que Ninefold se haya actualizado.
shell-not-found = Aquí no hay nada
shell-not-found-detail = Esta dirección no lleva a ninguna parte. Puede que esté mal escrita o incompleta.

settings-title = Ajustes
settings-language = Idioma
settings-language-failed = No se pudo cargar ese idioma. La primera vez hace falta conexión.
settings-theme = Tema
settings-theme-auto = Automático
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-confirm-taps = Dos toques para jugar
settings-confirm-taps-detail = En una pantalla táctil, el primer toque muestra la jugada y el segundo la confirma.
settings-effects = Sonidos
settings-effects-volume = Volumen de los sonidos
