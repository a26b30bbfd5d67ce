install-title = Ninefold como app
install-detail = Se abre sin conexión.
install-button = Instalar
install-dismiss = No volver a ofrecerlo

install-steps-title = Instalar Ninefold
install-step-share = Toca «Compartir», en la barra del navegador o en su menú.
# iOS has one wording for Latin America and another for Spain.
install-step-add = Elige «Agregar a inicio» o «Añadir a pantalla de inicio». Quizá tengas que bajar para verlo.
install-steps-note = Abre la app una vez mientras tengas conexión. Guarda sus partidas aparte de las de este navegador.
