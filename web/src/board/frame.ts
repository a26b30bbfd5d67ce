import type { Effect, Game, Mark, Outcome, Rules } from "../backend/types";
import { boardText } from "../strings/board";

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

/** Reads a position in the usual notation. Its decided boards come from the nine owners (`x`, `o`, `=`, `.`). */
export function readFrame(rules: Rules, position: string, owners = position.split(" ")[3] ?? ""): Frame {
  const [boards = "", turn, forced] = position.split(" ");
  const frame = emptyFrame(rules, turn === "x" || turn === "o" ? turn : null);
  frame.forced = Number(forced) || null;
  boards.split("/").forEach((cells, index) => {
    const owner = owners[index];
    if (owner === "x" || owner === "o" || owner === "=") frame.owners[index + 1] = owner === "=" ? "draw" : owner;
    [...cells].forEach((mark, cell) => {
      if (mark === "x" || mark === "o") frame.marks[moveAt(rules, index + 1, cell + 1)] = mark;
    });
  });
  return frame;
}

/** A frame with its nine boards' owners as the server lists them. */
export function withOwners(frame: Frame, owners: Game["start_owners"]): Frame {
  const decided = owners.flatMap((owner, index) => (owner ? [[index + 1, owner]] : []));
  return frame.rules === "classic" ? frame : { ...frame, owners: Object.fromEntries(decided) };
}

/** The frame before the first move, which may be any position. */
export const startFrame = ({ rules, start, start_owners }: Pick<Game, "rules" | "start" | "start_owners">) =>
  withOwners(readFrame(rules, start), start_owners);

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
export function frameOf(game: Game, ply = game.history.length): Frame {
  const frame = game.history.slice(0, ply).reduce(advance, startFrame(game));
  return ply < game.history.length || game.status === "playing" ? frame : { ...frame, turn: null, line: game.line };
}

/** The boards to light for the side to move. */
export function litBoards({ rules, marks, owners, turn, forced }: Frame): number[] {
  if (!turn) return [];
  if (rules === "classic") return [1];
  if (forced) return [forced];
  const hasRoom = (board: number) => NINE.some((cell) => !marks[moveAt(rules, board, cell)]);
  return NINE.filter((board) => (rules === "open-boards" ? hasRoom(board) : !owners[board]));
}

/** Why a move that is not among the options cannot be played. */
export function whyNot(frame: Frame, move: string): string {
  if (!frame.turn) return boardText.over;
  if (frame.marks[move]) return boardText.taken;
  return frame.forced ? boardText.elsewhere(frame.forced) : boardText.closed(boardOf(move));
}
