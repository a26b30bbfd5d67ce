import { advance, cellOf, emptyFrame, type Frame } from "./frame";
import type { Effect } from "./types";

// A move is followed by the mark that won a board with it, and by a star if it gives a free move.
const record = `5-5 5-1 1-4 4-7 7-5 5-2 2-9 9-9 9-1 1-8 8-8 8-9 9-6 6-1 1-1 1-3 3-8 8-5 5-6 6-6 6-2 2-7 7-1 1-7
7-9x 9-3 3-1 1-5o 5-4x 4-8 8-6 6-8 8-3 3-6 6-9 9-2 2-2 2-6 6-3 3-3 3-9 9-8 8-1* 4-9o 9-5* 9-7o*
3-5x*`;
const words = record.split(/\s/);

const MARKS = ["x", "o"] as const;

/** A standard game that X wins, for the start screen and the rules' pictures. */
export const sampleGame = words.map((word, index): Effect => {
  const move = word.slice(0, 3);
  return {
    move,
    decides: MARKS.find((mark) => word.includes(mark)) ?? null,
    sends: word.endsWith("*") ? null : cellOf(move),
    ends: index === words.length - 1 ? "x" : null,
  };
});

export function sampleFrame(ply: number): Frame {
  const frame = sampleGame.slice(0, ply).reduce(advance, emptyFrame("standard", "x"));
  return frame.turn ? frame : { ...frame, line: [3, 5, 7] };
}
