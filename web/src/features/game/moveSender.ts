import { signal } from "@preact/signals";
import { sendMove } from "../../backend/games";
import { asProblem } from "../../backend/problem";
import { serverNow } from "../../backend/time";
import type { Effect, Game } from "../../backend/types";
import { pause } from "../../backend/waiting";
import type { PendingMove } from "./pendingMove";

const RESEND_AFTER = 1000;
/** A move that has had no answer for this long is shown as unsent. */
const LATE_AFTER = 2500;

/** Sends the player's move until the server answers. A move that is sent twice counts once. */
export class MoveSender {
  readonly pending = signal<PendingMove | null>(null);
  /** What keeps the pending move from arriving, once something does. */
  readonly obstacle = signal<"connection" | "database" | null>(null);

  constructor(
    private readonly id: string,
    private readonly onAnswer: (game: Game) => void,
  ) {}

  async send(ply: number, effect: Effect) {
    const move = { ply, effect, at: serverNow() };
    const isPending = () => this.pending.peek() === move;
    this.pending.value = move;

    setTimeout(() => {
      if (isPending()) this.obstacle.value ??= "connection";
    }, LATE_AFTER);

    while (isPending()) {
      try {
        return this.onAnswer(await sendMove(this.id, { ply, move: effect.move }));
      } catch (error) {
        const problem = asProblem(error);
        if (!problem.isTemporary) {
          if (isPending()) this.clear();
          throw problem;
        }
        if (isPending()) this.obstacle.value = problem.code === "unavailable" ? "database" : "connection";
      }

      await pause(RESEND_AFTER);
    }
  }

  /** Stops sending, for when the move has arrived or no longer can. */
  clear() {
    this.pending.value = null;
    this.obstacle.value = null;
  }
}
