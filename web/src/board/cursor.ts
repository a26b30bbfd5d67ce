import { boardOf, cellOf, moveAt } from "./frame";
import type { Rules } from "./types";

/** A cell's place in the whole grid, counted from 0. */
interface Spot {
  row: number;
  column: number;
}

const STEPS: Record<string, Spot> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

export const isArrowKey = (key: string) => key in STEPS;

/** The cell that an arrow key leads to, across the edges of the small boards. Undefined for any other key. */
export function neighbour(rules: Rules, move: string, key: string): string | undefined {
  const step = STEPS[key];
  if (!step) return undefined;

  const lastIndex = rules === "classic" ? 2 : 8;
  const clamp = (index: number) => Math.max(0, Math.min(index, lastIndex));
  const { row, column } = spotOf(move);
  return moveOn(rules, { row: clamp(row + step.row), column: clamp(column + step.column) });
}

const third = (index: number) => Math.floor(index / 3);

function spotOf(move: string): Spot {
  const board = boardOf(move) - 1;
  const cell = cellOf(move) - 1;
  return { row: third(board) * 3 + third(cell), column: (board % 3) * 3 + (cell % 3) };
}

function moveOn(rules: Rules, { row, column }: Spot): string {
  const board = third(row) * 3 + third(column) + 1;
  const cell = (row % 3) * 3 + (column % 3) + 1;
  return moveAt(rules, board, cell);
}
