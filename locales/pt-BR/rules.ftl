guide-title = Como jogar
guide-intro = O Super Jogo da Velha tem nove jogos da velha dentro de um jogo maior, e um detalhe que muda tudo.

guide-title-send = Sua jogada diz onde o outro joga
guide-text-send = A casa que você escolhe indica o tabuleiro onde o adversário tem que jogar. Aqui o O joga numa casa de cima à esquerda, então o X tem que responder no tabuleiro de cima à esquerda.
guide-title-win = Três em linha ganham um tabuleiro
guide-text-win = Faça uma linha num tabuleiro pequeno, e ele é seu. Se o tabuleiro encher sem nenhuma linha, dá empate, e ele não conta para ninguém.
guide-title-free = Tabuleiro terminado dá jogada livre
guide-text-free = Quem cai num tabuleiro já ganho ou cheio pode jogar em qualquer tabuleiro aberto. É um presentão, então pense bem antes de dar.
guide-title-line = Três tabuleiros em linha vencem a partida
guide-text-line = Vale linha deitada, em pé ou na diagonal. Se todos os tabuleiros forem decididos sem nenhuma linha, dá empate.

guide-variants = Outros jeitos de jogar
guide-variant-most-boards = Como acima, mas se todos os tabuleiros forem decididos sem linha, vence quem tiver mais tabuleiros. Se o número for igual, dá empate.
guide-variant-open-boards = O jogo original, de lápis e papel. Um tabuleiro ganho continua em jogo até encher e fica com quem o ganhou primeiro.
guide-variant-classic = O jogo que todo mundo conhece: um tabuleiro, três em linha. Nele, o computador no nível 10 nunca perde.

guide-keyboard = Pelo teclado
guide-keys = Use Tab para chegar ao tabuleiro, as setas para andar e Enter para jogar. Fora do tabuleiro, as setas para a esquerda e para a direita percorrem as jogadas.
