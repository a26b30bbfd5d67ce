// Who this browser is to the server. All its tabs share one cookie, and the server may end that at any time.
import { batch, signal } from "@preact/signals";
import { createGuest, getMe, renameMe } from "./players";
import type { Player } from "./types";

const ASK_AGAIN_AFTER = 3000;

/** Who the server takes this browser for: null for a stranger, undefined until it has said. */
export const me = signal<Player | null | undefined>(undefined);

/** Counts the changes of identity. A socket learns who is there as it opens, so each change calls for a new one. */
export const identityChanges = signal(0);

/** Whether the browser has lost its account by nothing that was done in this tab. */
export const wasSignedOut = signal(false);

const otherTabs = new BroadcastChannel("ninefold.identity");

/** Settles once the latest change of the cookie is over. An answer from before then may be about someone else. */
let lastChange: Promise<unknown> = Promise.resolve();

/** Finds out who this is, and again whenever another tab changes that. Call it once. */
export function followIdentity() {
  otherTabs.onmessage = () => {
    // That tab's change is over, and outdates any answer that is on its way to this one.
    lastChange = Promise.resolve();
    loadMeUntilAnswered();
  };

  loadMeUntilAnswered();
}

function loadMeUntilAnswered() {
  loadMe().catch(() => setTimeout(loadMeUntilAnswered, ASK_AGAIN_AFTER));
}

export async function loadMe(): Promise<Player | null> {
  const change = lastChange;
  await change;
  const player = await getMe();
  if (change !== lastChange) return loadMe();

  const known = me.peek();
  const isSame = known === undefined || (known?.name === player?.name && known?.account === player?.account);
  if (isSame) me.value = player;
  else become(player);

  if (known?.account && !player?.account) wasSignedOut.value = true;
  return player;
}

/** Takes the answer to a request that sets or clears the cookie. */
export function changeIdentity(request: Promise<{ player: Player | null }>): Promise<void> {
  const change = request.then(({ player }) => {
    become(player);
    otherTabs.postMessage("changed");
  });

  lastChange = change.catch(() => {});
  return change;
}

function become(player: Player | null) {
  batch(() => {
    me.value = player;
    identityChanges.value++;
    if (player?.account) wasSignedOut.value = false;
  });
}

/** Makes a stranger a guest, as any command needs, and gives a guest the name if there is one. */
export async function identify(name?: string): Promise<void> {
  const player = await loadMe();

  if (!player) {
    await changeIdentity(createGuest(name || undefined));
  } else if (name && !player.account && name !== player.name) {
    me.value = await renameMe(name);
  }
}
