import type { Analysis, Evaluation } from "../api/types";
import { place } from "./board";
import { coachText } from "./coach";

export const analysisText = {
  title: "Analysis",
  empty: "Start from an empty board",
  balance: (x: number) => `Winning chances: X ${x}%, O ${100 - x}%`,
  bestLines: "Best moves",
  engine: "Show the engine’s values",
  depth: ({ depth, lines }: Analysis, thinking: boolean) => {
    if (lines.length === 0) return "none are left";
    return lines.every(({ value }) => value.proof) ? "proven" : `depth ${depth}${thinking ? "…" : ""}`;
  },
  value: ({ proof, moves, chances }: Evaluation) =>
    proof ? { win: `Wins in ${moves}`, draw: "Draw", loss: `Loses in ${moves}` }[proof] : coachText.percent(chances),
  onCell: ({ proof, moves, chances }: Evaluation) =>
    proof ? { win: `W${moves}`, draw: "Draw", loss: `L${moves}` }[proof] : coachText.percent(chances),
  legend: "Each cell shows the mover’s winning chances.",
  legendProven: "W3 wins in 3 moves, and L3 loses in 3.",
  variations: "Variations",
  mainLine: "Main line",
  variation: (ply: number, move?: string) => `${Math.floor(ply / 2) + 1}${ply % 2 ? "…" : "."} ${move}`,
  discard: "Delete this variation",
  edit: "Set up",
  paste: "Paste",
  share: "Share",
  playFromHere: "Play from here",
  shareTitle: "Share this position",
  link: "Link",
  position: "Position as text",
};

export const editorText = {
  title: "Set up a position",
  back: "Back to the analysis",
  how: "Tap a cell for X, again for O, again to clear.",
  possible: "This position is ready to analyse.",
  turn: "To move",
  forced: "Play in",
  board: (board: number | null) => (board ? `The ${place(board)} board` : "Any open board"),
  clear: "Clear the board",
};
