// Puzzles for a newcomer or a group.
import { getNextPuzzle } from "../../backend/coach";
import type { Puzzle } from "../../backend/types";
import { t } from "../../i18n";

const RATINGS = { easy: 700, medium: 1200, hard: 1700 };

export const grades = ["easy", "medium", "hard"] as const;
export type Grade = (typeof grades)[number];

export const gradeName = (grade: Grade) => t("worksheet-grade", { grade });

/** A short win under the rules that everyone learns first. The API filters by neither, so others are passed over. */
export async function chooseEasyPuzzle(seen: string[]): Promise<Puzzle> {
  const puzzle = await nextWin("easy", seen);
  const isEasy = puzzle.scene.rules === "standard" && puzzle.moves <= 2;
  return isEasy || seen.includes(puzzle.id) ? puzzle : chooseEasyPuzzle([puzzle.id, ...seen]);
}

const nextWin = (grade: Grade, seen: string[]) => getNextPuzzle({ rating: RATINGS[grade], kinds: ["win"], seen });

/** The ids of so many different forced wins, none of them among `taken`. */
export async function choosePuzzles(grade: Grade, count: number, taken: string[] = []): Promise<string[]> {
  const chosen: string[] = [];
  while (chosen.length < count) {
    const seen = [...chosen, ...taken];
    const { id } = await (grade === "easy" ? chooseEasyPuzzle(seen) : nextWin(grade, seen));
    chosen.push(id);
  }
  return chosen;
}
