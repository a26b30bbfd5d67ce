// The facts of a player's progress, which the device keeps as one item.
import type { Fact } from "../types";
import { announce, PROGRESS } from "./changes";
import { type Item, read, write } from "./storage";

export async function readFacts(owner: string): Promise<Item<Fact>> {
  return (await read<Item<Fact>>(owner, PROGRESS)) ?? { id: PROGRESS, owner, revision: 0, entries: [], sent: 0 };
}

export async function addFacts(owner: string, facts: Fact[]): Promise<void> {
  const kept = await readFacts(owner);
  const news = newFacts(facts, kept.entries);
  if (news.length === 0) return;

  if (await write([{ ...kept, entries: [...kept.entries, ...news] }])) announce({ id: PROGRESS });
  else await addFacts(owner, facts);
}

/** The facts that are not among the known ones. */
export function newFacts(facts: Fact[], known: Fact[]): Fact[] {
  const fresh = new Map(facts.map((fact) => [canonicalJson(fact), fact]));
  for (const fact of known) fresh.delete(canonicalJson(fact));
  return [...fresh.values()];
}

const canonicalJson = (fact: Fact) => JSON.stringify(fact, Object.keys(fact).sort());
