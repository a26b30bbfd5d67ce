import type { Effect, Puzzle, Theme } from "../backend/types";
import { markName, place } from "./board";
import { count, rulesName, rulesSummary } from "./terms";

const themes: Record<Theme, { name: string; idea: string }> = {
  finish: { name: "Win in one", idea: "One move ends the game." },
  "free-move": { name: "Free move", idea: "Earn a free move, then use it." },
  sacrifice: { name: "Sacrifice", idea: "Let them have a board." },
  "double-threat": { name: "Double threat", idea: "Make two boards that would each win the game." },
  "no-safe-move": { name: "No safe move", idea: "Leave them only moves that send you to a win." },
  "quiet-move": { name: "Quiet move", idea: "The first move takes no board." },
  "board-count": { name: "Board count", idea: "More boards is enough: no line is needed." },
};

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

export const puzzleText = {
  title: "Puzzles",
  daily: "Puzzle of the day",
  rating: "Your rating",
  change: (points: number) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`,
  difficulty: (rating: number) => `Rated ${Math.round(rating)}`,
  theme: "Theme",
  anyTheme: "A bit of everything",
  themes,
  task: ({ moves, scene: { turn, rules } }: Puzzle) => ({
    title: `${markName(turn)} wins in ${moves}`,
    text: sentences(
      `You are ${markName(turn)}.`,
      moves === 1 ? "Find the move that wins the game." : `Win the game in ${moves} moves, whatever the answer.`,
      rules !== "standard" && `${rulesName[rules]}: ${rulesSummary[rules].toLowerCase()}`,
    ),
  }),
  onward: (moves: number, reply?: string) => ({
    title: "Right! Keep going",
    text: `The answer is ${reply}. ${moves === 1 ? "Now win the game." : `${count(moves, "more move")} to win.`}`,
  }),
  askHint: "Hint",
  hint: ({ themes: [theme] }: Puzzle, board?: number) =>
    sentences(theme && themes[theme].idea, board !== undefined && `The game can end in the ${place(board)} board.`),
  giveUp: "Show solution",
  ended: { solved: "Solved!", shown: "The solution" },
  solution: (line: Effect[], puzzle: Puzzle) =>
    sentences(
      line.length > 0 && `${line.map(({ move }) => move).join(", ")}.`,
      ...puzzle.themes.map((theme) => `${themes[theme].name}: ${themes[theme].idea.toLowerCase()}`),
    ),
  next: "Next puzzle",
};
