// The games that the device keeps.
import { serverNow } from "../time";
import type { LogEntry } from "../types";
import { PROGRESS, STUDY } from "./changes";
import { currentOwner } from "./owner";
import { type Item, read, readAll } from "./storage";

/** `crates/device/src/games/kept.rs` reads it, and says what its times mean. */
export interface KeptGame extends Item<LogEntry> {
  elapsed: number;
  seen_at: number;
  /** Why the server will not take it. */
  refusal?: string;
}

export function newGame(owner: string, id: string, entries: LogEntry[]): KeptGame {
  return { id, owner, revision: 0, entries, sent: 0, elapsed: 0, seen_at: serverNow() };
}

export const isGame = (item: Item): item is KeptGame => item.id !== PROGRESS && !item.id.startsWith(STUDY);

export async function readGame(id: string): Promise<KeptGame | undefined> {
  const item = await read(await currentOwner(), id);
  return item && isGame(item) ? item : undefined;
}

export async function readGames(): Promise<KeptGame[]> {
  const { items } = await readAll(await currentOwner());
  return items.filter(isGame);
}
