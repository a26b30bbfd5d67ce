import { signal } from "@preact/signals";
import { identityChanges } from "../../backend/identity";
import { onlineGames } from "../../backend/inbox";
import type { Brief } from "../../backend/types";
import { isSeek } from "./news";

/** The id of a seek that the server gave up during a cut, until the player has been told. */
export const lostSeek = signal<string | undefined>(undefined);

let before: Brief[] = [];
let wasCut = false;

identityChanges.subscribe(() => {
  before = [];
  lostSeek.value = undefined;
});

// While the stream is open, a seek ends only by being paired or cancelled, and neither is a loss.
onlineGames.subscribe((games) => {
  if (games && wasCut) findLostSeek(games);

  before = games ?? before;
  wasCut = !games;
});

function findLostSeek(games: Brief[]) {
  const goesOn = games.some((game) => game.paired && game.status !== "over" && !wasInPlay(game));
  const seek = before.find(isSeek);
  if (seek && !goesOn) lostSeek.value = seek.id;
}

const wasInPlay = ({ id }: Brief) => before.some((game) => game.id === id && game.status === "playing");
