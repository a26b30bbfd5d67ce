// Puzzles for a group.
import { getNextPuzzle } from "../../backend/coach";
import { t } from "../../i18n";

const RATINGS = { easy: 700, medium: 1200, hard: 1700 };

export const grades = ["easy", "medium", "hard"] as const;
export type Grade = (typeof grades)[number];

export const gradeName = (grade: Grade) => t("worksheet-grade", { grade });

/** The ids of so many different forced wins, none of them among `taken`. */
export async function choosePuzzles(grade: Grade, count: number, taken: string[] = []): Promise<string[]> {
  const chosen: string[] = [];
  while (chosen.length < count) {
    const { id } = await getNextPuzzle({ rating: RATINGS[grade], kinds: ["win"], seen: [...chosen, ...taken] });
    chosen.push(id);
  }
  return chosen;
}
