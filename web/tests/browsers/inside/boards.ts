import { boxOf, describe, shown } from "./boxes";

/** Boards whose first cell is not at the top left, as in a language that runs from right to left they might be. */
export function mirroredBoards(): string[] {
  return shown(".board")
    .filter((board) => [".small", ".cell"].some((parts) => runsLeftwards(board.querySelectorAll(parts))))
    .map((board) => `Mirrored board: ${describe(board)}`);
}

const runsLeftwards = ([first, second]: NodeListOf<Element>) =>
  first && second && boxOf(first).left > boxOf(second).left;
