// The player's studies. The device holds them, and keeps them in step with the server whenever that is in reach.
import { answerTo } from "./answer";
import { client, rawBody } from "./client";
import { onChange, STUDY } from "./device/changes";
import { isUnsent } from "./device/storage";
import { addStudy, contentOf, idOf, markDeleted, readStudies, readStudy } from "./device/studies";
import { sendStudies, syncStudies } from "./device/syncStudies";
import { asProblem } from "./problem";
import { isInReach } from "./reach";
import { checkSize } from "./studyContent";
import type { Rules, Spelling, StudyContent } from "./types";

export { MOST_DRAFTS } from "./device/studies";

/** A comment goes up in a pause of its typing, and not with each letter. */
const SEND_AFTER = 700;

let sending: number | undefined;

export interface ListedStudy {
  id: string;
  content: StudyContent;
  changedAt: number;
  /** Why the server will not take it. */
  refusal?: string;
}

/** Those on the device, drafts among them. The last changed comes first. */
export async function listStudies(): Promise<ListedStudy[]> {
  const kept = (await readStudies()).filter(({ deleted }) => !deleted);
  return kept.map((it) => ({ id: idOf(it), content: contentOf(it), changedAt: it.changed_at, refusal: it.refusal }));
}

/** Calls back when any study has changed. Returns the way to stop. */
export const onStudyChange = (callback: () => void) => onChange(null, ({ id }) => id.startsWith(STUDY) && callback());

/** Gives the id of a new study, or of one that says the same. */
export async function createStudy(content: StudyContent, id?: string): Promise<string> {
  checkSize(content);
  return addStudy(content, id).finally(sendSoon);
}

export const deleteStudy = (id: string) => markDeleted(id).finally(sendSoon);

export function sendSoon() {
  clearTimeout(sending);
  sending = window.setTimeout(ifInReach, SEND_AFTER, sendStudies);
}

/** Sends what is new here, and takes in what is new there. */
export const refreshStudies = () => ifInReach(syncStudies);

/** Sends a study now. Tells whether the server has it, and if it has refused it, why. */
export async function sendStudy(id: string): Promise<{ isSent: boolean; refusal?: string }> {
  await ifInReach(sendStudies);

  const kept = await readStudy(id);
  return { isSent: kept !== undefined && !isUnsent(kept), refusal: kept?.refusal };
}

/** What fails now is tried again with the next change, or when the server is back. */
async function ifInReach(task: () => Promise<void>) {
  if (isInReach.peek() !== false) await task().catch(asProblem);
}

/** Rejects with a `Problem`. */
export const writeRecord = (body: StudyContent) =>
  answerTo(client.POST("/api/studies/to-record", { body, parseAs: "text" }));

/** The games that can be read in a text or a file, as a study. Rejects with a `Problem`. */
export function readRecord(content: Blob, query: { from?: Spelling; rules?: Rules }) {
  const params = { query: { ...query, partial: true } };
  return answerTo(client.POST("/api/studies/from-record", { params, ...rawBody(content) }));
}
