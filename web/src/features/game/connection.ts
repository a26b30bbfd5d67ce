import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { watchGame } from "../../backend/games";
import { identityChanges } from "../../backend/identity";
import { serverNow } from "../../backend/time";
import type { Game } from "../../backend/types";

/** The news of the game on screen. Online that is a socket, by which the server also knows that the player is there. */
export class Connection {
  readonly isCut = signal(false);
  /** When the server was last heard. It cannot count the player as gone from any earlier. */
  heardAt = serverNow();
  readonly close: () => void;

  constructor(
    id: string,
    seen: Game | undefined,
    gameExists: ReadonlySignal<boolean>,
    onGame: (game: Game) => void,
    onGone: () => void,
  ) {
    const hear = (game: Game) => {
      this.heardAt = serverNow();
      this.isCut.value = false;
      onGame(game);
    };

    this.close = effect(() => {
      // Reading this makes each new identity open a new socket.
      identityChanges.value;
      if (gameExists.value)
        return watchGame(id, { seen, onState: hear, onGone, onLost: () => (this.isCut.value = true) });
    });
  }
}
