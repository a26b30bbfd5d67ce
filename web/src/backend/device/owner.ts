// Whose games, studies and progress the device holds. Each account has its own, and a guest's go to whoever signs in.
import { accountName, identify, me } from "../identity";
import { PROGRESS } from "./changes";
import { addFacts, readFacts } from "./facts";
import { type Item, isUnsent, read, readAll, remove, write } from "./storage";

const GUEST = "";

let owner = GUEST;
let handingOver: Promise<void> = Promise.resolve();

// Each tab remembers what it wrote, and may have stored it again before it hears that its owner is to be forgotten.
const otherTabs = new BroadcastChannel("ninefold.forgotten");
otherTabs.onmessage = ({ data }: MessageEvent<string>) => remove(data);

/** Begins to follow who is signed in. Call it once. */
export function followOwner() {
  accountName.subscribe((name) => {
    const previous = owner;
    owner = name;
    handingOver = handingOver.then(() => handOver(previous, name));
  });
}

export async function currentOwner(): Promise<string> {
  await handingOver;
  return owner;
}

/** Whether the server takes this browser for that owner. It may change at any wait. */
export const isCurrent = (name: string) => Boolean(me.peek()) && name === accountName.peek();

/** A stranger becomes a guest once there is something to send. */
export async function maySend(item: Item): Promise<boolean> {
  if (!me.peek() && item.owner === GUEST) await identify();
  return isCurrent(item.owner);
}

/** Deletes all that the device holds of the player. */
export async function forgetOwner() {
  const name = await currentOwner();
  await remove(name);
  otherTabs.postMessage(name);
}

/** For a guest who signs in without their games and studies. */
export const forgetGuestsWork = async () => remove(GUEST, idsOf(await guestsWork()));

async function handOver(previous: string, next: string) {
  // An account may be signed out from afar. What has not gone up then waits, unseen, for it to return.
  if (previous !== GUEST) {
    const { items } = await readAll(previous);
    await remove(previous, idsOf(items.filter((item) => !isUnsent(item))));
  }
  if (next === GUEST) return;

  await addFacts(next, (await readFacts(GUEST)).entries);
  const moved = [PROGRESS];
  for (const item of await guestsWork()) {
    // Another tab may have been first. A copy that differs stays where it is.
    const isMoved = await write([{ ...item, owner: next, revision: 0 }]);
    if (isMoved || (await read(next, item.id))?.entries.length === item.entries.length) moved.push(item.id);
  }
  await remove(GUEST, moved);
}

async function guestsWork(): Promise<Item[]> {
  const { items } = await readAll(GUEST);
  return items.filter(({ id }) => id !== PROGRESS);
}

const idsOf = (items: Item[]) => items.map(({ id }) => id);
