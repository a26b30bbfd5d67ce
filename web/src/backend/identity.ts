// Who this browser is to the server. All its tabs share one cookie, and the server may end that at any time.
import { batch, computed, effect, signal } from "@preact/signals";
import { forgetPlayer, stored } from "../browser/stored";
import { createGuest, getMe, renameMe } from "./players";
import { hasServer, isInReach } from "./reach";
import type { Player } from "./types";
import { queue } from "./waiting";

const ASK_AGAIN_AFTER = 3000;
/** A network may be connected and carry nothing. After this long, nothing waits for the server's first word. */
const FIRST_ANSWER_WITHIN = 2000;

const isAccount = (value: unknown): value is Player | null => Object(value).account === true;

/** So that with no network, the device still knows whose games it holds. */
const rememberedAccount = stored("account", null, isAccount);

/** Who the server takes this browser for: null for a stranger, undefined until that is known. */
export const me = signal<Player | null | undefined>(hasServer ? (rememberedAccount.peek() ?? undefined) : null);

/** The name of the account that is signed in, or nothing. */
export const accountName = computed(() => (me.value?.account ? me.value.name : ""));

/** Calls back each time an account stops being the one that is signed in, in this tab or another. */
export function onAccountLeaving(callback: () => void) {
  let previous = "";

  accountName.subscribe((name) => {
    if (previous) callback();
    previous = name;
  });
}

/** Counts the changes of identity. A socket learns who is there as it opens, so each change calls for a new one. */
export const identityChanges = signal(0);

/** Whether the browser has lost its account by nothing that was done in this tab. */
export const wasSignedOut = signal(false);

const otherTabs = new BroadcastChannel("ninefold.identity");

/** Changes of the cookie take turns, or a slow one could undo a later one. */
const inTurn = queue();

/** Settles once the latest change of the cookie is over. An answer from before then may be about someone else. */
let lastChange: Promise<unknown> = Promise.resolve();

/** Finds out who this is, and again whenever another tab changes that or the server has been away. Call it once. */
export function followIdentity() {
  const tryLoadMe = () => loadMe().catch(() => (isInReach.value = false));

  otherTabs.onmessage = ({ data }: MessageEvent<Player | null>) => {
    // That tab's change is over, and outdates any answer that is on its way to this one.
    lastChange = Promise.resolve();
    learn(data);
  };

  effect(() => {
    if (me.value !== undefined) rememberedAccount.value = me.value?.account ? me.value : null;
  });
  effect(() => {
    if (isInReach.value !== false) return;
    const timer = setInterval(() => {
      if (!document.hidden) tryLoadMe();
    }, ASK_AGAIN_AFTER);
    return () => clearInterval(timer);
  });

  addEventListener("online", tryLoadMe);
  addEventListener("offline", tryLoadMe);
  setTimeout(() => (isInReach.value ??= false), FIRST_ANSWER_WITHIN);
  tryLoadMe();
}

export async function loadMe(): Promise<Player | null> {
  const change = lastChange;
  await change;
  const player = await getMe();
  if (change !== lastChange) return loadMe();

  learn(player);
  return player;
}

function learn(player: Player | null) {
  const known = me.peek();
  const isSame = known === undefined || (known?.name === player?.name && known?.account === player?.account);
  if (isSame) me.value = player;
  else become(player);

  if (known?.account && !player?.account) wasSignedOut.value = true;
}

/** Makes a request that sets or clears the cookie. */
export function changeIdentity(request: () => Promise<{ player: Player | null }>): Promise<void> {
  const change = inTurn(async () => {
    const { player } = await request();
    become(player);
    otherTabs.postMessage(player);
  });

  lastChange = change.catch(() => {});
  return change;
}

function become(player: Player | null) {
  const accountHasLeft = accountName.peek() !== "" && !(player?.account && player.name === accountName.peek());

  batch(() => {
    if (accountHasLeft) forgetPlayer();
    me.value = player;
    identityChanges.value++;
    if (player?.account) wasSignedOut.value = false;
  });
}

/** Makes a stranger a guest, as any command needs, and gives a guest the name if there is one. */
export async function identify(name?: string): Promise<void> {
  if (!(await loadMe())) {
    await changeIdentity(async () => {
      // By its turn, someone may have signed in.
      const player = me.peek();
      return player ? { player } : createGuest(name || undefined);
    });
  }

  const player = me.peek();
  if (name && player && !player.account && name !== player.name) me.value = await renameMe(name);
}
