// The player's stream, which tells of their online games on whichever screen they are.
import { computed, effect, signal } from "@preact/signals";
import { isBoolean, isText, shared, stored } from "../browser/stored";
import { identityChanges, loadMe, me } from "./identity";
import { isInReach } from "./reach";
import { watch } from "./socket";
import type { Challenge, Inbox, InboxGame } from "./types";
import { sendKeptMoves } from "./unsentMoves";

/** Soon enough to find a silent cut while there is still time for a first move. */
const PROBE_EVERY = 10_000;

/** The player's online games. Null while the stream is not open, since nothing is known of them then. */
export const onlineGames = signal<InboxGame[] | null>(null);

export const challenges = signal<Challenge[]>([]);

/** Whether slow games or challenges were waiting, when the stream last spoke. */
const hadWaiting = stored("hadWaiting", false, isBoolean);

/** Whether there are some, which cannot be shown now. */
export const isWaitingOutOfReach = computed(() => hadWaiting.value && isInReach.value === false && !onlineGames.value);

/** The ids of the slow games that the stream has listed as unfinished, each until the player has opened its end. */
export const slowGames = shared("slowGames", [], (ids): ids is string[] => Array.isArray(ids) && ids.every(isText));

export function forgetSlowGame(id: string) {
  if (slowGames.peek().includes(id)) slowGames.value = slowGames.peek().filter((each) => each !== id);
}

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

  const slow = games.filter(({ status, days }) => status !== "over" && days).map(({ id }) => id);
  const begun = slow.filter((id) => !slowGames.peek().includes(id));
  if (begun.length > 0) slowGames.value = [...slowGames.peek(), ...begun];

  me.value = player;
  onlineGames.value = games;
  challenges.value = inbox.challenges;
  hadWaiting.value = inbox.challenges.length > 0 || slow.length > 0;
  hadOpenGames.value = games.some(({ status, days }) => status !== "over" && !days);

  // The stream speaks at each new contact and every few seconds after, so a failure needs no timer of its own.
  sendKeptMoves();
}

function onLost() {
  onlineGames.value = null;
  challenges.value = [];
}
