import type { Effect, Mark, Outcome, PlayedGame, Rules, Start } from "./types";

/** One moment of a game, as the board draws it. The server decides what moves do; a frame only records it. */
export interface Frame {
  rules: Rules;
  /** The marks by move: "5-3", or "3" in classic. */
  marks: Record<string, Mark>;
  /** The decided boards by number. */
  owners: Record<number, Outcome>;
  /** The side to move; null when there is none, and then no board is lit. */
  turn: Mark | null;
  /** The board to play in; null for a free move. */
  forced: number | null;
  last: string | null;
  /** The three boards, or cells in classic, of the winning line. */
  line: readonly number[] | null;
}

export const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const other = (mark: Mark): Mark => (mark === "x" ? "o" : "x");
export const moveAt = (rules: Rules, board: number, cell: number) =>
  rules === "classic" ? `${cell}` : `${board}-${cell}`;
/** The one board of classic counts as board 1. */
export const boardOf = (move: string) => (move.length === 1 ? 1 : Number(move[0]));
export const cellOf = (move: string) => Number(move.at(-1));

export function emptyFrame(rules: Rules, turn: Mark | null): Frame {
  return { rules, marks: {}, owners: {}, turn, forced: null, last: null, line: null };
}

const OWNER_SIGNS: Record<string, Outcome> = { x: "x", o: "o", "=": "draw" };

const isMark = (text: string | undefined) => text === "x" || text === "o";

/** Reads a position in the usual notation. Its decided boards come from the nine owners (`x`, `o`, `=`, `.`). */
export function readFrame(rules: Rules, position: string, owners = position.split(" ")[3] ?? ""): Frame {
  const [boards = "", turn, forced] = position.split(" ");
  const frame = emptyFrame(rules, isMark(turn) ? turn : null);
  frame.forced = Number(forced) || null;

  for (const [boardIndex, cells] of boards.split("/").entries()) {
    const owner = OWNER_SIGNS[owners.charAt(boardIndex)];
    if (owner) frame.owners[boardIndex + 1] = owner;

    for (const [cellIndex, sign] of [...cells].entries()) {
      if (isMark(sign)) frame.marks[moveAt(rules, boardIndex + 1, cellIndex + 1)] = sign;
    }
  }
  return frame;
}

/** A frame with its nine boards' owners as the server lists them. */
export function withOwners(frame: Frame, owners: Start["start_owners"]): Frame {
  const decided = owners.flatMap((owner, index) => (owner ? [[index + 1, owner]] : []));
  return frame.rules === "classic" ? frame : { ...frame, owners: Object.fromEntries(decided) };
}

/** The frame before the first move, which may be any position. */
export const startFrame = ({ rules, start, start_owners }: Start) => withOwners(readFrame(rules, start), start_owners);

/** The frame after a move. */
export function advance(frame: Frame, { move, decides, sends, ends }: Effect): Frame {
  if (!frame.turn) return frame;
  return {
    ...frame,
    marks: { ...frame.marks, [move]: frame.turn },
    owners: decides && frame.rules !== "classic" ? { ...frame.owners, [boardOf(move)]: decides } : frame.owners,
    turn: ends ? null : other(frame.turn),
    forced: sends,
    last: move,
  };
}

/** A game after its first `ply` moves, or as it stands. */
export function frameOf(game: PlayedGame, ply = game.history.length): Frame {
  const frame = game.history.slice(0, ply).reduce(advance, startFrame(game));
  const goesOn = ply < game.history.length || game.status === "playing";
  return goesOn ? frame : { ...frame, turn: null, line: game.line };
}

/** The boards to light for the side to move. */
export function litBoards({ rules, marks, owners, turn, forced }: Frame): number[] {
  if (!turn) return [];
  if (rules === "classic") return [1];
  if (forced) return [forced];

  const hasRoom = (board: number) => NINE.some((cell) => !marks[moveAt(rules, board, cell)]);
  return NINE.filter((board) => (rules === "open-boards" ? hasRoom(board) : !owners[board]));
}
