import type { Rules } from "../backend/types";
import { boardOf, cellOf, moveAt } from "./frame";

const steps: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The cell that an arrow key leads to, across the edges of the small boards. Undefined for any other key. */
export function neighbour(rules: Rules, move: string, key: string): string | undefined {
  const step = steps[key];
  if (!step) return undefined;
  const third = (index: number) => Math.floor(index / 3);
  const within = (index: number) => Math.max(0, Math.min(index, rules === "classic" ? 2 : 8));
  const [board, cell] = [boardOf(move) - 1, cellOf(move) - 1];
  const row = within(third(board) * 3 + third(cell) + step[0]);
  const column = within((board % 3) * 3 + (cell % 3) + step[1]);
  return moveAt(rules, third(row) * 3 + third(column) + 1, (row % 3) * 3 + (column % 3) + 1);
}
