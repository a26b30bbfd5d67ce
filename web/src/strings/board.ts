import type { Mark, Outcome } from "../backend/types";

const places = [
  "top left",
  "top middle",
  "top right",
  "middle left",
  "centre",
  "middle right",
  "bottom left",
  "bottom middle",
  "bottom right",
];

/** The name of board or cell 1 to 9. */
export const place = (number: number) => places[number - 1] ?? "";
export const markName = (mark: Mark) => mark.toUpperCase();

const state = (owner: Outcome | null) => (owner ? (owner === "draw" ? ", drawn" : `, won by ${markName(owner)}`) : "");

export const boardText = {
  board: "Board",
  keys: "Board. Arrow keys move between cells, and Enter plays.",
  small: (board: number, owner: Outcome | null, lit: boolean) =>
    `${place(board)} board${state(owner)}${lit ? ", in play" : ""}`,
  cell: (move: string, cell: number, mark: Mark | undefined, note?: string) =>
    `${move}, ${place(cell)}, ${mark ? markName(mark) : "empty"}${note ? `, ${note}` : ""}`,
  taken: "That cell is taken",
  closed: (board: number) => `The ${place(board)} board is finished`,
  elsewhere: (board: number) => `Not there: play in the ${place(board)} board`,
  over: "This game is over",
};

export const movesText = {
  moves: "Moves",
  none: "No moves yet",
  first: "First position",
  previous: "Previous move",
  next: "Next move",
  last: "Latest position",
};
