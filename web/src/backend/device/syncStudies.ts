// Sends the device's studies to the server, and takes in what the player's other devices have changed.
import { answerTo } from "../answer";
import { me } from "../identity";
import { mayPass, Problem } from "../problem";
import { server } from "../server";
import { copyOf, isSame } from "../studyContent";
import type { StoredStudy } from "../types";
import { queue } from "../waiting";
import { announce } from "./changes";
import { currentOwner, isCurrent, maySend } from "./owner";
import { newId } from "./request";
import { isUnsent, read, write } from "./storage";
import { contentOf, idOf, type KeptStudy, newStudy, readStudies, readStudy, removeStudy } from "./studies";

const inTurn = queue();

export const sendStudies = () => inTurn(sendUnsent);

export function syncStudies() {
  return inTurn(async () => {
    await sendUnsent();
    if (!me.peek()) return;

    await fetchChanges();
    await sendUnsent();
  });
}

export const fetchStudy = (id: string) => answerTo(server.GET("/api/studies/{id}", { params: { path: { id } } }));

/** Puts the server's copy in the place of ours, unless that has changed since it was read. */
export async function takeIn(owner: string, theirs: StoredStudy, ours?: KeptStudy) {
  const { id, content, version, updated_at } = theirs;
  const revision = ours?.revision ?? 0;
  const taken = { ...newStudy(owner, id, content), revision, version, sent: 1, changed_at: updated_at };

  const hasOwnChanges = ours && isUnsent(ours) && !ours.deleted && !isSame(contentOf(ours), content);
  const copy = hasOwnChanges ? newStudy(owner, newId(), copyOf(contentOf(ours))) : undefined;

  const isTaken = isCurrent(owner) && (await write(copy ? [taken, copy] : [taken]));
  if (isTaken) announce({ id: taken.id, isFromElsewhere: true, movedTo: copy && idOf(copy) });
}

async function fetchChanges() {
  const owner = await currentOwner();
  const here = await readStudies();
  const { studies, deleted } = await answerTo(server.GET("/api/studies"));
  if (!isCurrent(owner)) return;

  for (const ours of here.filter((kept) => kept.version > 0 && !isUnsent(kept))) {
    const id = idOf(ours);
    const version = studies.find((study) => study.id === id)?.version ?? 0;

    // A server that is behind has lost something, or takes this browser for a new guest.
    if (deleted.includes(id)) await forget(ours);
    else if (version < ours.version) await write([{ ...ours, sent: 0 }]);
    else if (version > ours.version) await takeIn(owner, await fetchStudy(id), ours);
  }

  const known = new Set(here.map(idOf));
  for (const { id } of studies.filter(({ id }) => !known.has(id))) await takeIn(owner, await fetchStudy(id));
}

/** Sending one may leave more to send: a later change, or a copy. */
async function sendUnsent() {
  const refused = new Set<string>();

  while (true) {
    const kept = (await readStudies()).find((kept) => isUnsent(kept) && !refused.has(kept.id));
    if (!kept || !(await maySend(kept))) return;

    try {
      await (kept.deleted && !kept.unanswered ? sendDeletion(kept) : sendContent(kept));
    } catch (error) {
      if (!(error instanceof Problem) || mayPass(error)) throw error;
      if (!(await recoverFromRefusal(kept, error))) refused.add(kept.id);
    }
  }
}

/** What has had no answer goes first. Otherwise the next change might meet it there, as if from another device. */
async function sendContent(kept: KeptStudy) {
  const content = kept.unanswered ?? contentOf(kept);
  const awaiting: KeptStudy = { ...kept, unanswered: content };
  if (!(await write([awaiting], "relaxed"))) return;

  const request = { params: { path: { id: idOf(kept) } }, body: { version: kept.version, content } };
  const { version } = await answerTo(server.PUT("/api/studies/{id}", request));

  await note(kept, (current) => {
    const isAllSent = !current.deleted && isSame(contentOf(current), content);
    return { version, sent: isAllSent ? 1 : 0, unanswered: undefined, refusal: undefined };
  });
}

async function sendDeletion(kept: KeptStudy) {
  const params = { path: { id: idOf(kept) }, query: { version: kept.version } };
  await answerTo(server.DELETE("/api/studies/{id}", { params }));
  await forget(kept);
}

/** False if the server refuses the study, of which the device then keeps its copy. */
async function recoverFromRefusal(kept: KeptStudy, { code, message }: Problem): Promise<boolean> {
  const id = idOf(kept);

  if (code === "diverged") {
    const theirs = await fetchStudy(id);
    const ours = await readStudy(id);
    if (ours?.version === kept.version) await takeIn(kept.owner, theirs, ours);
    return true;
  }
  if (code === "not_the_owner") {
    await moveToNewId(id);
    return true;
  }

  await note(kept, () => ({ unanswered: undefined, refusal: message }));
  return false;
}

async function moveToNewId(id: string) {
  const kept = await readStudy(id);
  if (!kept) return;

  const moved = kept.deleted ? undefined : newStudy(kept.owner, newId(), contentOf(kept));
  if (moved) await write([moved]);

  await removeStudy(kept, moved && idOf(moved));
}

/** Changes what is noted of a study, unless another tab has heard from the server meanwhile. */
async function note(kept: KeptStudy, changes: (current: KeptStudy) => Partial<KeptStudy>) {
  const current = await read<KeptStudy>(kept.owner, kept.id);
  if (current?.version !== kept.version) return;

  if (!(await write([{ ...current, ...changes(current) }], "relaxed"))) await note(kept, changes);
}

/** Removes a study, unless it has changed since it was read. */
async function forget(kept: KeptStudy) {
  const current = await read(kept.owner, kept.id);
  if (current?.revision === kept.revision) await removeStudy(kept);
}
