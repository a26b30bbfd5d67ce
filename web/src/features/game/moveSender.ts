import { signal } from "@preact/signals";
import { sendMove } from "../../backend/games";
import { asProblem } from "../../backend/problem";
import { serverNow } from "../../backend/time";
import type { Effect, Game } from "../../backend/types";
import { dropMove, keepMove } from "../../backend/unsentMoves";
import { pause } from "../../backend/waiting";
import { isOnline } from "../../parts/game/seats";
import type { PendingMove } from "./pendingMove";

const RESEND_AFTER = 1000;
/** A move that has had no answer for this long is shown as unsent. */
const LATE_AFTER = 2500;

/** A slow game, or one by link with no clock, is still there when its player comes back. So its move is kept. */
export const keepsMoves = (game: Game) => isOnline(game) && !game.clock && !game.claim_after;

/** Sends the player's move until the server answers. A move that is sent twice counts once. */
export class MoveSender {
  readonly pending = signal<PendingMove | null>(null);
  /** What keeps the pending move from arriving, once something does. */
  readonly obstacle = signal<"connection" | "database" | null>(null);

  constructor(
    private readonly id: string,
    private readonly onAnswer: (game: Game) => void,
  ) {}

  async send(game: Game | null, effect: Effect) {
    const ply = game?.moves.length ?? 0;
    const request = { ply, move: effect.move };
    if (game && keepsMoves(game)) keepMove(this.id, request);

    const move = { ply, effect, at: serverNow() };
    const isPending = () => this.pending.peek() === move;
    this.pending.value = move;

    setTimeout(() => {
      if (isPending()) this.obstacle.value ??= "connection";
    }, LATE_AFTER);

    while (isPending()) {
      try {
        const answer = await sendMove(this.id, request);
        dropMove(this.id, request);
        return this.onAnswer(answer);
      } catch (error) {
        const problem = asProblem(error);
        if (!problem.isTemporary) {
          dropMove(this.id, request);
          if (isPending()) this.clear();
          throw problem;
        }
        if (isPending()) this.obstacle.value = problem.code === "unavailable" ? "database" : "connection";
      }

      await pause(RESEND_AFTER);
    }
  }

  /** Stops sending from this screen, for when the move has arrived, no longer can, or the player leaves. */
  clear() {
    this.pending.value = null;
    this.obstacle.value = null;
  }
}
