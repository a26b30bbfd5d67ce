import type { Evaluation, Mark, ReviewedMove } from "../backend/types";
import { markName } from "./board";
import { coachText } from "./coach";
import { statusText, type Who } from "./game";
import { count } from "./terms";

type Judgement = NonNullable<ReviewedMove["judgement"]>;

const signs = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const called = { inaccuracy: "an inaccuracy", mistake: "a mistake", blunder: "a blunder" };
const proven = { win: "Won", draw: "Drawn", loss: "Lost" };

const worth = ({ proof, chances }: Evaluation) => (proof ? proven[proof] : coachText.percent(chances));

function prospects(mark: string, { proof, chances }: Evaluation): string {
  if (proof === "draw") return "With best play the game is a draw.";
  if (proof) return `With best play ${mark} ${proof === "win" ? "wins" : "loses"} from here.`;
  return `${mark}’s winning chances are about ${coachText.percent(chances)}.`;
}

export const reviewText = {
  title: "Review",
  toGame: "Back to the game",
  reading: "Going through the game…",
  working: "Reviewing",
  method: "The coach compares every move with the best one.",
  stopped: "The review was cut short",
  name: (who: Who, mark: Mark) => (who === markName(mark) ? { x: "Crosses", o: "Noughts" }[mark] : (who ?? "You")),
  accuracy: "accuracy",
  chances: "Winning chances",
  chancesAt: (ply: number, x: number) =>
    `${ply ? `Move ${ply}` : "Start"}: X ${coachText.percent(x)}, O ${100 - Math.round(x)}%`,
  end: (plies: number) => `The game after ${count(plies, "move")}`,
  turningPoints: (points: number) => (points === 1 ? "The turning point" : "The turning points"),
  turningPoint: (who: Who, { move }: ReviewedMove) => statusText.played(who, move),
  start: "The start",
  howToStep: "Step through the moves, or drag along the graph. Its dots are the mistakes.",
  steady: "A steady game",
  steadyDetail: "No single move turned it.",
  slips: (counts: [Judgement, number][]) =>
    counts
      .filter(([, times]) => times > 0)
      .map(([kind, times]) => count(times, kind).replace(/ys$/, "ies"))
      .join(", ") || "No mistakes",
  signs,
  note: (judgement?: Judgement | null) => judgement && signs[judgement],
  best: "Best",
  verdict: ({ move, best, judgement }: ReviewedMove) =>
    `${move} is ${judgement ? called[judgement] : move === best ? "best" : "fine"}`,
  swing: ({ before, after, judgement }: ReviewedMove) => (judgement ? `${worth(before)} → ${worth(after)}` : undefined),
  sound: (who: Who, { move, mark, after }: ReviewedMove) =>
    `${statusText.played(who, move)}. ${prospects(markName(mark), after)}`,
  show: { line: "What follows", best_line: "Better move" },
  showing: { line: "What that move allows", best_line: "What the better move leads to" },
  firstMistake: "First mistake",
  nextMistake: "Next mistake",
  stepThrough: "Step through",
  summary: "Summary",
  analyseHere: "Analyse this position",
  findBetter: "Find a better move",
  retry: ({ move, mark }: ReviewedMove) => `In the game ${markName(mark)} played ${move}. What would you play now?`,
  toReview: "Back",
};
