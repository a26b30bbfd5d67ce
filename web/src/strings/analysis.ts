import type { Analysis, Evaluation } from "../backend/types";
import { place } from "./board";
import { coachText } from "./coach";

const proven = { win: "Wins", draw: "Draw", loss: "Loses" };

/** A win or a loss can be proven before its number of moves is known. */
const plain = ({ proof, chances }: Evaluation) => (proof ? proven[proof] : coachText.percent(chances));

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
  value: (worth: Evaluation) => (worth.moves ? `${plain(worth)} in ${worth.moves}` : plain(worth)),
  onCell: (worth: Evaluation) => (worth.moves ? `${plain(worth)[0]}${worth.moves}` : plain(worth)),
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
