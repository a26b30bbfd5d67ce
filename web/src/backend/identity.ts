import { signal } from "@preact/signals";
import { request } from "./client";
import type { Player, Session } from "./types";

/** Who the server takes this browser for: null for a stranger, undefined until it has been asked. */
export const me = signal<Player | null | undefined>(undefined);

export async function loadMe(): Promise<Player | null> {
  const player = await request<Player | null>("GET", "/me");
  me.value = player;
  return player;
}

/** Makes a stranger a guest, as any command needs, and gives a guest the name if there is one. */
export async function identify(name?: string): Promise<void> {
  const player = await loadMe();
  if (!player) me.value = (await request<Session>("POST", "/guests", { name: name || undefined })).player;
  else if (name && !player.account && name !== player.name) me.value = await request<Player>("PATCH", "/me", { name });
}
