lobby-invite = Invita a alguien
lobby-invite-detail = Envíale este enlace, o que escanee el código. La partida empieza cuando se una.
lobby-only-here = Este enlace solo funciona en este equipo. Para invitar a un teléfono cercano, inicia Ninefold con --lan.
lobby-link = Enlace a esta partida
lobby-link-failed = No se pudo cargar el enlace.
lobby-qr = Código QR del enlace
lobby-copy = Copiar enlace
lobby-share = Compartir

lobby-invites = { $name } te invita a jugar
lobby-host-is-guest = Quien te invita juega como visitante, sin cuenta.
lobby-join = Unirme

lobby-challenged = Esperando a { $name }
lobby-challenged-detail = Verá tu desafío en cualquier parte de Ninefold. Mientras tanto puedes ir a otra pantalla: te avisaremos cuando acepte.
lobby-declined = { $name } rechazó el desafío.
lobby-withdrawn = Se retiró el desafío.
lobby-block = Rechazar y bloquear

lobby-searching = Buscando rival
lobby-searching-detail = Jugarás con la próxima persona que pida el mismo juego y el mismo reloj.
lobby-nobody = Nadie más busca este juego ahora. Puedes seguir esperando o jugar con la máquina.
lobby-search-cut = La búsqueda termina tras diez segundos sin conexión.
lobby-play-computer = Contra la máquina
lobby-search-ended = La búsqueda terminó
lobby-search-ended-detail = Se canceló, o estuviste más de diez segundos sin conexión.
lobby-search-again = Buscar otra vez

lobby-closed = Esta partida se anuló
lobby-closed-detail = Terminó antes de que llegara alguien más.
