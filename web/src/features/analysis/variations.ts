import type { Effect } from "../../backend/types";

/** Every line that was played, each whole from the start, with the first as the main line; and the place in view. */
export interface Variations {
  lines: Effect[][];
  current: number;
  ply: number;
}

/** How many moves two lines share. */
function shared(one: readonly Effect[], two: readonly Effect[]): number {
  const parting = one.findIndex(({ move }, index) => move !== two[index]?.move);
  return parting < 0 ? one.length : parting;
}

export const currentLine = ({ lines, current }: Variations) => lines[current] ?? [];

/** The index of the first move that no earlier line has. */
export const branchPoint = ({ lines }: Variations, index: number) =>
  Math.max(0, ...lines.slice(0, index).map((earlier) => shared(lines[index] ?? [], earlier)));

/** Follows a line that has the move, or lengthens the one in view, or else begins a new one. */
export function play(variations: Variations, option: Effect): Variations {
  const { lines, current, ply } = variations;
  const played = [...currentLine(variations).slice(0, ply), option];
  const known = [current, ...lines.keys()].find((index) => shared(played, lines[index] ?? []) > ply);
  if (known !== undefined) return { lines, current: known, ply: ply + 1 };
  if (ply === currentLine(variations).length) return { lines: lines.with(current, played), current, ply: ply + 1 };
  return { lines: [...lines, played], current: lines.length, ply: ply + 1 };
}

/** Goes to the move with which a variation begins. The main line is met where the line in view left it. */
export function open(variations: Variations, index: number): Variations {
  const line = variations.lines[index] ?? [];
  const parting = index ? branchPoint(variations, index) : shared(line, currentLine(variations));
  return { ...variations, current: index, ply: Math.min(parting + 1, line.length) };
}

/** Drops the variation in view, for the main line. */
export function discard(variations: Variations): Variations {
  return { ...open(variations, 0), lines: variations.lines.toSpliced(variations.current, 1) };
}
