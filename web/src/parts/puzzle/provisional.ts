import { progress } from "../../backend/progress";

/** A rating is this certain after about eight puzzles. Before that, one can move it by hundreds of points. */
const SETTLED_DEVIATION = 150;

/** Whether the player's puzzle rating is still too uncertain to take at its word. */
export const isProvisional = () => (progress.value.puzzle_rating?.deviation ?? Infinity) > SETTLED_DEVIATION;
