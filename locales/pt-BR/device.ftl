device-not-loaded = Uma parte do Ninefold ainda não chegou. Ela chega quando houver conexão.
device-unreadable-game = Não é possível ler esta partida no armazenamento deste navegador. Ela ficou separada, mas não foi excluída.

device-title-unsaved = Não salvo aqui
device-detail-unsaved = Sem espaço ou acesso
device-title-wiped = Dados apagados
device-detail-wiped = Veja o que ficou
device-title-unreadable = Dados separados
device-detail-unreadable = Não dá para ler
device-title-refused = Jogo não enviado
device-detail-refused = Está salvo aqui
device-title-forked = 2 versões salvas
device-detail-forked = Em Minhas partidas

device-fetching = Baixando o motor
device-fetching-detail = 1 MB, só desta vez
