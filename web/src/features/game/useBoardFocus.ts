import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../backend/types";
import { focusBoard } from "../../board/focus";
import { isSeated } from "../../parts/game/seats";

/**
 * Gives the board the focus when a player's game begins, and whenever a change of the game takes away the control
 * that had it. Returns the ref for an element around the board.
 */
export function useBoardFocus(game: Game, tossing: boolean) {
  const container = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const isLost = document.activeElement?.matches("body, main, :disabled") ?? true;
    if (container.current && isLost && isSeated(game) && !tossing) focusBoard(container.current);
  }, [game.version, tossing]);

  return container;
}
