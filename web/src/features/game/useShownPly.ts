import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../backend/types";
import { keepPlace, place } from "../../browser/navigation";

/**
 * How many of a game's moves the board shows, and the way to step to another number. The address holds it, so Back
 * and a reload keep it. A new move, or the game's end, brings the board to the present.
 */
export function useShownPly(game: Game): [ply: number, stepTo: (ply: number) => void] {
  const plies = game.history.length;
  const stepTo = (ply: number) => keepPlace({ ply: ply < plies ? ply : null });

  const isFirstRender = useRef(true);
  useLayoutEffect(() => {
    if (!isFirstRender.current) stepTo(plies);
    isFirstRender.current = false;
  }, [plies, game.status]);

  const asked = place().get("ply") ?? "";
  const ply = /^\d+$/.test(asked) ? Math.min(Number(asked), plies) : plies;
  return [ply, stepTo];
}
