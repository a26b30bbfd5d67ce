import { signal } from "@preact/signals";
import { createGuest, getMe, renameMe } from "./players";
import type { Player } from "./types";

/** Who the server takes this browser for: null for a stranger, undefined until it has been asked. */
export const me = signal<Player | null | undefined>(undefined);

export async function loadMe(): Promise<Player | null> {
  const player = await getMe();
  me.value = player;
  return player;
}

/** Makes a stranger a guest, as any command needs, and gives a guest the name if there is one. */
export async function identify(name?: string): Promise<void> {
  const player = await loadMe();

  if (!player) {
    const session = await createGuest(name || undefined);
    me.value = session.player;
  } else if (name && !player.account && name !== player.name) {
    me.value = await renameMe(name);
  }
}
