// The studies that the device keeps. One with no name is a draft: an analysis that stays on this device.
import { copyOf, isSame } from "../studyContent";
import { serverNow } from "../time";
import type { StudyContent } from "../types";
import { announce, onChange, STUDY } from "./changes";
import { currentOwner } from "./owner";
import { newId } from "./request";
import { type Item, read, readAll, remove, write } from "./storage";

export const MOST_DRAFTS = 50;

/** Its one entry is replaced whole. */
export interface KeptStudy extends Item<StudyContent> {
  entries: [StudyContent];
  /** Of the server's copy that it rests on, or 0. */
  version: number;
  changed_at: number;
  /** What was sent and has had no answer, so that the server may have it or not. */
  unanswered?: StudyContent;
  /** It waits only for the server to hear of that. */
  deleted?: boolean;
  /** Why the server will not take it. */
  refusal?: string;
}

export const idOf = (kept: KeptStudy) => kept.id.slice(STUDY.length);

export const contentOf = (kept: KeptStudy) => kept.entries[0];

export function newStudy(owner: string, id: string, content: StudyContent): KeptStudy {
  return { id: STUDY + id, owner, revision: 0, version: 0, ...changedTo(content) };
}

function changedTo(content: StudyContent): Pick<KeptStudy, "entries" | "sent" | "changed_at"> {
  return { entries: [content], sent: content.name ? 0 : 1, changed_at: serverNow() };
}

function isStudy(item: Item): item is KeptStudy {
  const { name, chapters } = Object(item.entries[0]);
  return item.id.startsWith(STUDY) && typeof name === "string" && Array.isArray(chapters);
}

export async function readStudy(id: string): Promise<KeptStudy | undefined> {
  const item = await read(await currentOwner(), STUDY + id);
  return item && isStudy(item) ? item : undefined;
}

/** The last changed first. */
export async function readStudies(): Promise<KeptStudy[]> {
  const { items } = await readAll(await currentOwner());
  return items.filter(isStudy).sort((one, other) => other.changed_at - one.changed_at);
}

/** Stores a change to `base`. If another tab or device has changed that meanwhile, the change becomes a copy. */
export async function writeStudy(id: string, content: StudyContent, base?: StudyContent): Promise<KeptStudy> {
  const kept = await readStudy(id);
  if (kept && !kept.deleted && !isSame(contentOf(kept), base)) {
    return isSame(contentOf(kept), content) ? kept : writeStudy(newId(), copyOf(content));
  }

  const owner = await currentOwner();
  const changed = kept ? { ...kept, ...changedTo(content), deleted: false } : newStudy(owner, id, content);
  if (!(await write([changed]))) return writeStudy(id, content, base);

  announce({ id: changed.id });
  if (!kept && !content.name) await forgetOldDrafts(owner);
  return changed;
}

/** Stores a study beside the others, unless one of them says the same. Gives its id. */
export async function addStudy(content: StudyContent, id = newId()): Promise<string> {
  const twin = (await readStudies()).find((kept) => !kept.deleted && isSame(contentOf(kept), content));
  return idOf(twin ?? (await writeStudy(id, content)));
}

export async function markDeleted(id: string): Promise<void> {
  const kept = await readStudy(id);
  if (!kept) return;

  const isOnlyHere = kept.version === 0 && !kept.unanswered;
  if (isOnlyHere) return removeStudy(kept);

  const marked: KeptStudy = { ...kept, deleted: true, sent: 0 };
  if (await write([marked])) announce({ id: kept.id, isFromElsewhere: true });
  else await markDeleted(id);
}

/** Takes a study off the device. `movedTo` is the id under which it goes on, if it does. */
export async function removeStudy({ id, owner }: KeptStudy, movedTo?: string) {
  await remove(owner, [id]);
  announce({ id, isFromElsewhere: true, removedFrom: owner, movedTo });
}

// Each tab remembers what it wrote, and would go on showing it.
onChange(null, ({ id, removedFrom }) => {
  if (removedFrom !== undefined) remove(removedFrom, [id]);
});

async function forgetOldDrafts(owner: string) {
  const drafts = (await readStudies()).filter((kept) => !contentOf(kept).name);
  const old = drafts.slice(MOST_DRAFTS).map(({ id }) => id);
  if (old.length > 0) await remove(owner, old);
}
