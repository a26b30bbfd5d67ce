import type { Effect, Game } from "../../backend/types";
import { other } from "../../board/frame";

/** The player's move, which is shown before the server has confirmed it. */
export interface PendingMove {
  ply: number;
  effect: Effect;
  /** The server's time when it was made. */
  at: number;
}

/** The game as it will be after a move, as far as the page can tell. */
export function withMove(game: Game, { effect, at }: PendingMove): Game {
  return {
    ...game,
    moves: [...game.moves, effect.move],
    history: [...game.history, effect],
    turn: other(game.turn),
    legal: [],
    options: [],
    clock: stoppedClock(game, at),
    abort_at: null,
    claim_at: null,
  };
}

function stoppedClock({ clock, turn }: Game, at: number): Game["clock"] {
  if (!clock?.running_since) return clock;

  const spent = Math.max(0, at - clock.running_since);
  return { ...clock, [turn]: clock[turn] - spent, running_since: null };
}
