install-title = Ninefold como app
install-detail = Abre sem internet.
install-button = Instalar
install-dismiss = Não oferecer de novo

install-steps-title = Instalar o Ninefold
install-step-share = Toque em “Compartilhar”, na barra ou no menu do navegador.
install-step-add = Escolha “Adicionar à Tela de Início”. Talvez seja preciso rolar a lista.
install-steps-note = Abra o app uma vez enquanto tiver internet. As partidas dele ficam separadas das deste navegador.
