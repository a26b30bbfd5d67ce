// Items in IndexedDB, by owner and id. What this page has written also stays in its memory, so play goes on when
// storage is full, forbidden or wiped.
import { signal } from "@preact/signals";
import { deviceNews } from "./changes";
import { Database } from "./database";

/** A list that grows, of a game's events or a player's facts; or a study, as a list of one. */
export interface Item<Entry = unknown> {
  id: string;
  /** The name of an account, or nothing for a guest. */
  owner: string;
  /** How often it has been stored. That is the only lock: a writer that loses the race reads it again. */
  revision: number;
  entries: Entry[];
  /** The server has the first so many. */
  sent: number;
}

export const isUnsent = ({ entries, sent }: Item) => sent < entries.length;

type Key = Pick<Item, "owner" | "id">;

const database = new Database("ninefold", "items");
const memory = new Map<string, Item>();

/** The items that only this page's memory holds. */
export const unsaved = signal<Item[]>([]);

database.addEventListener("wiped", () => markUnsaved([...memory.values()], "wiped"));

const keyOf = ({ owner, id }: Key) => [owner, id];
const nameOf = (item: Key) => JSON.stringify(keyOf(item));
const allOf = (owner: string) => IDBKeyRange.bound([owner], [owner, []]);

function isItem(value: unknown): value is Item {
  const { id, revision, entries, sent } = Object(value);
  const hasObjects = Array.isArray(entries) && entries.every((entry) => entry instanceof Object);
  return typeof id === "string" && Number.isInteger(revision) && Number.isInteger(sent) && hasObjects;
}

export async function read<Found extends Item>(owner: string, id: string): Promise<Found | undefined> {
  const stored = await database.inTransaction("readonly", (store) => store.get([owner, id]));
  if (stored !== undefined && !isItem(stored)) deviceNews.value = "unreadable";

  return latest({ owner, id }, stored) as Found | undefined;
}

/** An owner's items, and whatever else is stored for them that is no item. */
export async function readAll(owner: string): Promise<{ items: Item[]; unreadable: unknown[] }> {
  const stored: unknown[] = (await database.inTransaction("readonly", (store) => store.getAll(allOf(owner)))) ?? [];
  const byId = new Map(stored.filter(isItem).map((item) => [item.id, item]));
  const remembered = [...memory.values()].filter((item) => item.owner === owner);

  const ids = new Set([...byId.keys(), ...remembered.map(({ id }) => id)]);
  const items = [...ids].map((id) => latest({ owner, id }, byId.get(id))).filter(isItem);
  return { items, unreadable: stored.filter((value) => !isItem(value)) };
}

/** Stores all of these items or none. False if one has changed since it was read. A new one has revision 0. */
export async function write(items: Item[], durability: IDBTransactionDurability = "strict"): Promise<boolean> {
  const next = items.map((item) => ({ ...item, revision: item.revision + 1 }));
  const isCurrent = (item: Item, stored: unknown) => item.revision === (latest(item, stored)?.revision ?? 0);
  const leftOver = unsaved.peek();

  const isStored = await database.inTransaction(
    "readwrite",
    async (store) => {
      const found = await Promise.all(items.map((item) => store.get(keyOf(item))));
      if (!items.every((item, index) => isCurrent(item, found[index]))) return false;

      for (const item of [...leftOver, ...next]) {
        const old: unknown = await store.get(keyOf(item));
        if (old !== undefined && !isItem(old)) await store.put(old, [...keyOf(item), "set aside", Date.now()]);
        if (!isItem(old) || old.revision < item.revision) await store.put(item, keyOf(item));
      }
      return true;
    },
    durability,
  );

  // Where storage fails, only this page's other writes can have come first.
  const isOutrun = (item: Item) => (memory.get(nameOf(item))?.revision ?? 0) > item.revision;
  const hasLostRace = isStored === undefined ? items.some(isOutrun) : !isStored;
  if (hasLostRace) return false;

  for (const item of next) memory.set(nameOf(item), item);
  if (isStored) unsaved.value = unsaved.peek().filter((item) => !leftOver.includes(item));
  else markUnsaved(next, "unsaved");
  return true;
}

/** Deletes these of an owner's items, or all that they have stored. */
export async function remove(owner: string, ids?: string[]) {
  const goes = (item: Item) => item.owner === owner && (!ids || ids.includes(item.id));
  for (const [name, item] of memory) if (goes(item)) memory.delete(name);
  unsaved.value = unsaved.peek().filter((item) => !goes(item));

  const keys = ids?.map((id) => [owner, id]) ?? [allOf(owner)];
  await database.inTransaction("readwrite", (store) => Promise.all(keys.map((key) => store.delete(key))));
}

function latest(key: Key, stored: unknown): Item | undefined {
  const remembered = memory.get(nameOf(key));
  return isItem(stored) && stored.revision >= (remembered?.revision ?? 0) ? stored : remembered;
}

/** Notes items that the next write is to store as well. */
function markUnsaved(items: Item[], news: "unsaved" | "wiped") {
  // Storage that stays full is news only once.
  const isNews = news === "wiped" ? items.length > 0 : unsaved.peek().length === 0;
  if (isNews) deviceNews.value = news;

  const names = new Set(items.map(nameOf));
  unsaved.value = [...unsaved.peek().filter((item) => !names.has(nameOf(item))), ...items];
}
