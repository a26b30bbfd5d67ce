import { isBoolean, shared } from "../../browser/stored";

/** Whether the visitor has anything to come back to: a game, a lesson, a puzzle, a club or a tournament. */
export const hasPlayed = shared("hasPlayed", false, isBoolean);
