// The player's puzzle rating.
import { progress, recordProgress } from "../../backend/progress";
import { serverNow } from "../../backend/time";
import type { Puzzle } from "../../backend/types";
import { isProvisional } from "../../parts/puzzle/provisional";

const FIRST_RATING = 1000;

export const ratingPoints = () => Math.round(progress.value.puzzle_rating?.rating ?? FIRST_RATING);

/** The latest puzzles that were solved or failed. */
export const seenPuzzles = () => progress.value.puzzles_seen;

/** Counts a puzzle, unless it has counted before. Gives the change of a rating that was no longer provisional. */
export async function recordResult({ id }: Puzzle, solved: boolean): Promise<number | undefined> {
  if (seenPuzzles().includes(id)) return undefined;

  const before = isProvisional() ? undefined : ratingPoints();
  await recordProgress({ kind: "puzzle", id, solved, at: serverNow() });
  return before === undefined ? undefined : ratingPoints() - before;
}

/** From now on the puzzle leaves the rating as it is, also after a reload and in other tabs. */
export async function recordHint({ id }: Puzzle): Promise<void> {
  if (!seenPuzzles().includes(id)) await recordProgress({ kind: "unrated", id, at: serverNow() });
}
