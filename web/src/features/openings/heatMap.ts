import type { BookMove } from "../../backend/types";
import { toned } from "../../board/Board";

/** In points. Moves that lie closer together than this do not get the whole range of shades. */
const NARROWEST_RANGE = 8;

/** Each move's chances on its cell, as a number and as a shade. The best moves are ringed, and so is the line's next. */
export function heatMap(moves: readonly BookMove[], next?: string) {
  const best = moves[0]?.chances ?? 0;
  const worst = moves.at(-1)?.chances ?? 0;
  const range = Math.max(best - worst, NARROWEST_RANGE);

  return {
    labels: Object.fromEntries(moves.map(({ move, chances }) => [move, String(Math.round(chances))])),
    heat: Object.fromEntries(moves.map(({ move, chances }) => [move, 1 - (best - chances) / range])),
    cellTones: { ...toned("hint", [next]), ...toned("good", moves[0]?.twins ?? []) },
  };
}
