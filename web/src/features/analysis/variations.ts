import type { Effect } from "../../backend/types";

/** Every line that was played, each whole from the start, with the first as the main line; and the place in view. */
export interface Variations {
  lines: Effect[][];
  current: number;
  ply: number;
}

/** How many moves two lines have in common before they part. */
function commonLength(one: readonly Effect[], other: readonly Effect[]): number {
  const firstDifference = one.findIndex(({ move }, index) => move !== other[index]?.move);
  return firstDifference < 0 ? one.length : firstDifference;
}

export const currentLine = ({ lines, current }: Variations) => lines[current] ?? [];

/** The index of a line's first move that no earlier line has. */
export function branchPoint({ lines }: Variations, index: number): number {
  const line = lines[index] ?? [];
  const earlierLines = lines.slice(0, index);
  return Math.max(0, ...earlierLines.map((earlier) => commonLength(line, earlier)));
}

/** Follows a line that has the move, or lengthens the one in view, or else begins a new one. */
export function play(variations: Variations, option: Effect): Variations {
  const { lines, current } = variations;
  const played = [...currentLine(variations).slice(0, variations.ply), option];
  const ply = played.length;

  const currentFirst = [current, ...lines.keys()];
  const known = currentFirst.find((index) => commonLength(played, lines[index] ?? []) === ply);
  if (known !== undefined) return { lines, current: known, ply };

  const isAtEnd = variations.ply === currentLine(variations).length;
  if (isAtEnd) return { lines: lines.with(current, played), current, ply };

  return { lines: [...lines, played], current: lines.length, ply };
}

/** Goes to the move with which a variation begins. The main line is met where the line in view left it. */
export function open(variations: Variations, index: number): Variations {
  const line = variations.lines[index] ?? [];
  const firstOwnMove = index === 0 ? commonLength(line, currentLine(variations)) : branchPoint(variations, index);

  return { ...variations, current: index, ply: Math.min(firstOwnMove + 1, line.length) };
}

/** Drops the variation in view, for the main line. */
export function discard(variations: Variations): Variations {
  return { ...open(variations, 0), lines: variations.lines.toSpliced(variations.current, 1) };
}
