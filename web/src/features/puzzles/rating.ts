// The player's puzzle rating, which the browser keeps.
import type { Puzzle, PuzzleRating } from "../../backend/types";
import { isText, shared } from "../../browser/stored";

const FIRST_RATING = 1000;
const MOST_SEEN = 200;

function isRating(value: unknown): value is PuzzleRating | undefined {
  return ["rating", "deviation", "volatility"].every((field) => Number.isFinite(Object(value)[field]));
}

const isIds = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

export const rating = shared("puzzleRating", undefined, isRating);
/** The latest puzzles that were solved or failed, oldest first. */
export const seen = shared("puzzlesSeen", [], isIds);

export const ratingPoints = () => Math.round(rating.value?.rating ?? FIRST_RATING);

/** Takes the rating that a puzzle earned and gives the change, unless the puzzle has counted before. */
export function recordRating({ id }: Puzzle, earned: PuzzleRating): number | undefined {
  if (seen.value.includes(id)) return undefined;

  const before = ratingPoints();
  seen.value = [...seen.value, id].slice(-MOST_SEEN);
  rating.value = earned;
  return ratingPoints() - before;
}
