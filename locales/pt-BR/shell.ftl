shell-name = Ninefold
shell-title = { $screen } · Ninefold
shell-title-count = ({ $count }) { $title }
shell-title-cue = ● { $call }

shell-sections = Seções
shell-play = Jogar
shell-learn = Aprender
shell-puzzles = Enigmas
shell-analyse = Analisar
shell-you = Você
shell-my-games = Minhas partidas
shell-account = Conta
shell-rules = Regras

shell-close = Fechar
shell-cancel = Cancelar
shell-copied = Link copiado
shell-copy-by-hand = O texto está selecionado: é só copiar.
shell-to-start = Começar um jogo

shell-loading = Carregando…
shell-try-again = Tentar de novo
shell-unreachable = Sem conexão com o servidor no momento.
shell-no-server = Este site precisa de WebAssembly, que está desativado neste navegador.
shell-failed = Algo deu errado. Tente de novo.
shell-screen-failed = Não foi possível carregar esta tela.
shell-screen-failed-detail = Talvez a conexão tenha caído, ou o Ninefold tenha sido atualizado.
shell-not-found = Nada por aqui
shell-not-found-detail = Este endereço não leva a lugar nenhum. Pode estar incompleto ou ter sido digitado errado.

settings-title = Ajustes
settings-language = Idioma
settings-language-failed = Não foi possível carregar esse idioma. Na primeira vez, é preciso ter conexão.
settings-theme = Tema
settings-theme-auto = Automático
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-confirm-taps = Dois toques para jogar
settings-confirm-taps-detail = Em tela de toque, o primeiro toque mostra a jogada e o segundo confirma.
settings-effects = Sons
settings-effects-volume = Volume dos sons
