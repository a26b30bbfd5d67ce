export const rulesText = {
  title: "How to play",
  intro: "Ultimate is nine games of tic-tac-toe inside a tenth, with one twist that changes everything.",
  send: {
    title: "Your move picks their board",
    text: "The cell that you take names the board where your opponent must play. Here O takes a top left cell, so X must answer in the top left board.",
  },
  win: {
    title: "Three in a row wins a board",
    text: "Make a line in a small board and it is yours. A board that fills up with no line is drawn, and counts for no one.",
  },
  free: {
    title: "A finished board frees the move",
    text: "Whoever is sent to a board that is won or full may play in any open board. That is a big gift, so give it with care.",
  },
  line: {
    title: "Three boards in a line win the game",
    text: "Across, down or from corner to corner. If every board is decided and there is no line, the game is a draw.",
  },
  variants: "Other ways to play",
  variant: {
    "most-boards":
      "As above, but when every board is decided with no line, whoever has more boards wins. Equal is a draw.",
    "open-boards":
      "The original pencil game. A won board stays in play until it is full, and its first winner keeps it.",
    classic: "The game that everyone knows: one board, three in a row. The computer at level 10 never loses it.",
  },
  keyboard: "By keyboard",
  keys: "Tab to the board, move with the arrow keys and play with Enter. Away from the board, left and right step through the moves.",
};
