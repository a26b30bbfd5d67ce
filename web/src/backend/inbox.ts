// The player's stream, which tells of their online games on whichever screen they are.
import { computed, effect, signal } from "@preact/signals";
import { isBoolean, stored } from "../browser/stored";
import { identityChanges, loadMe, me } from "./identity";
import { isInReach } from "./reach";
import { watch } from "./socket";
import type { Challenge, Inbox, InboxGame } from "./types";

/** Soon enough to find a silent cut while there is still time for a first move. */
const PROBE_EVERY = 10_000;

/** The player's online games. Null while the stream is not open, since nothing is known of them then. */
export const onlineGames = signal<InboxGame[] | null>(null);

export const challenges = signal<Challenge[]>([]);

/** Whether slow games or challenges were waiting, when the stream last spoke. */
const hadWaiting = stored("hadWaiting", false, isBoolean);

/** Whether there are some, which cannot be shown now. */
export const isWaitingOutOfReach = computed(() => hadWaiting.value && isInReach.value === false && !onlineGames.value);

const hadOpenGames = signal(false);

/** Keeps the stream open for whoever this browser is. Call it once. */
export function followInbox() {
  // While the server is away, only a game is worth the battery that trying again and again takes.
  const isWanted = computed(() => Boolean(me.value) && (isInReach.value !== false || hadOpenGames.value));

  effect(() => {
    // Reading this makes each new identity open a new socket.
    identityChanges.value;
    onLost();

    // A token that no longer counts closes the stream, and the check then finds out who is left.
    if (isWanted.value) return watch({ path: "/api/me/ws", probeEvery: PROBE_EVERY, check: loadMe, onState, onLost });
  });
}

function onState(inbox: Inbox) {
  const { player, games } = inbox;
  if (!player) return;

  me.value = player;
  onlineGames.value = games;
  challenges.value = inbox.challenges;
  hadWaiting.value = inbox.challenges.length > 0 || games.some(({ status, days }) => status !== "over" && days);
  hadOpenGames.value = games.some(({ status, days }) => status !== "over" && !days);
}

function onLost() {
  onlineGames.value = null;
  challenges.value = [];
}
