### The rules, as a page with pictures.

guide-title = How to play
guide-intro = Ultimate is nine games of tic-tac-toe inside a tenth, with one twist that changes everything.

guide-title-send = Your move picks their board
guide-text-send = The cell that you take names the board where your opponent must play. Here O takes a top left cell, so X must answer in the top left board.
guide-title-win = Three in a row wins a board
guide-text-win = Make a line in a small board and it is yours. A board that fills up with no line is drawn, and counts for no one.
guide-title-free = A finished board frees the move
guide-text-free = Whoever is sent to a board that is won or full may play in any open board. That is a big gift, so give it with care.
guide-title-line = Three boards in a line win the game
guide-text-line = Across, down or from corner to corner. If every board is decided and there is no line, the game is a draw.

guide-variants = Other ways to play
guide-variant-most-boards = As above, but when every board is decided with no line, whoever has more boards wins. Equal is a draw.
guide-variant-open-boards = The original pencil game. A won board stays in play until it is full, and its first winner keeps it.
guide-variant-classic = The game that everyone knows: one board, three in a row. The computer at level 10 never loses it.

guide-keyboard = By keyboard
guide-keys = Tab to the board, move with the arrow keys and play with Enter. Away from the board, left and right step through the moves.
