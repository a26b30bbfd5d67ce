// What a cut of the stream means for the player's games.
import { signal } from "@preact/signals";
import { identityChanges } from "../../backend/identity";
import { onlineGames } from "../../backend/inbox";
import type { InboxGame } from "../../backend/types";
import { isSeek } from "./news";

/** While the stream is cut, a game that does not wait for it. */
export const cutOff = signal<InboxGame | undefined>(undefined);

/** The id of a seek that the server gave up during a cut, until the player has been told. */
export const lostSeek = signal<string | undefined>(undefined);

let before: InboxGame[] = [];
let wasCut = false;

identityChanges.subscribe(() => {
  before = [];
  cutOff.value = undefined;
  lostSeek.value = undefined;
});

// While the stream is open, a seek ends only by being paired or cancelled, and neither is a loss.
onlineGames.subscribe((games) => {
  if (games && wasCut) findLostSeek(games);
  cutOff.value = games ? undefined : before.find(isPressed);

  before = games ?? before;
  wasCut = !games;
});

function findLostSeek(games: InboxGame[]) {
  const goesOn = games.some((game) => game.paired && game.status !== "over" && !wasInPlay(game));
  const seek = before.find(isSeek);
  if (seek && !goesOn) lostSeek.value = seek.id;
}

function isPressed({ status, paired, abort_at, claim_at, flag_at }: InboxGame): boolean {
  return status !== "over" && Boolean(paired || abort_at || claim_at || flag_at);
}

const wasInPlay = ({ id }: InboxGame) => before.some((game) => game.id === id && game.status === "playing");
