install-title = Ninefold als App
install-detail = Startet auch ohne Netz.
install-button = Installieren
install-dismiss = Nicht mehr anbieten

install-steps-title = Ninefold installieren
install-step-share = Tippe auf „Teilen“, in der Leiste oder im Menü des Browsers.
install-step-add = Wähle „Zum Home-Bildschirm“. Vielleicht musst du dafür scrollen.
install-steps-note = Öffne die App einmal, solange du Netz hast. Sie speichert ihre Spiele getrennt von diesem Browser.
