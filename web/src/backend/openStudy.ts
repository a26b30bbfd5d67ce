// A study that is on a screen: each change shows at once, and is then stored.
import { batch, type Signal, signal } from "@preact/signals";
import { t } from "../i18n";
import { onChange, STUDY } from "./device/changes";
import { currentOwner } from "./device/owner";
import { newId } from "./device/request";
import { contentOf, idOf, readStudy, writeStudy } from "./device/studies";
import { fetchStudy, takeIn } from "./device/syncStudies";
import { loadMe } from "./identity";
import { Problem } from "./problem";
import { hasServer } from "./reach";
import { sendSoon } from "./studies";
import { checkSize, isJustALine, isSame } from "./studyContent";
import type { StudyContent } from "./types";
import { queue } from "./waiting";

/** Opening a study waits for the changes that the last screen made. */
const inTurn = queue();

/** It is called while the study still has its old content. */
type OnReplace = (content: StudyContent) => void;

export class OpenStudy {
  /** None while an address can hold all of it, and so nothing is stored. */
  readonly id: Signal<string | undefined>;
  readonly content: Signal<StudyContent>;
  /** Whether it was deleted elsewhere. */
  readonly isGone = signal(false);
  /** What the device holds, as far as this screen knows. */
  private stored: StudyContent | undefined;

  constructor(
    content: StudyContent,
    id?: string,
    /** The changes to someone else's study are not stored. */
    readonly isMine = true,
  ) {
    this.id = signal(id);
    this.content = signal(content);
    this.stored = id ? content : undefined;
  }

  /** Throws a `Problem` if there is no room for the change. */
  change(changes: Partial<StudyContent>) {
    const content = { ...this.content.peek(), ...changes };
    checkSize(content);

    this.content.value = content;
    if (!isJustALine(content)) this.id.value ??= newId();
    if (this.isMine) inTurn(() => this.store());
  }

  /** Resolves once the changes so far are stored, with the id that they are stored under. */
  saved(): Promise<string | undefined> {
    return inTurn(async () => this.id.peek());
  }

  /** Takes in what other tabs and devices change, and tells of it in the same step. Returns the way to stop. */
  follow(onReplace: OnReplace): () => void {
    if (!this.isMine) return () => {};

    inTurn(() => this.reread(onReplace));
    return onChange(null, ({ id, isFromElsewhere, movedTo }) => {
      if (id !== STUDY + this.id.peek() || !isFromElsewhere) return;

      if (movedTo) this.id.value = movedTo;
      inTurn(() => this.reread(onReplace));
    });
  }

  private async store() {
    const [id, content] = [this.id.peek(), this.content.peek()];
    if (!id || content === this.stored) return;

    const kept = await writeStudy(id, content, this.stored);
    this.stored = content;
    if (content.name) sendSoon();
    if (idOf(kept) === id) return;

    // It has become a copy, under another name.
    this.stored = contentOf(kept);
    batch(() => {
      this.id.value = idOf(kept);
      this.content.value = { ...this.content.peek(), name: contentOf(kept).name };
    });
  }

  private async reread(onReplace: OnReplace) {
    const id = this.id.peek();
    const kept = id ? await readStudy(id) : undefined;

    // A change that waits to be stored will find out for itself.
    if (!id || !isSame(this.content.peek(), this.stored)) return;

    if (!kept || kept.deleted) {
      this.isGone.value = true;
    } else if (!isSame(contentOf(kept), this.stored)) {
      const content = contentOf(kept);
      this.stored = content;
      batch(() => {
        onReplace(content);
        this.content.value = content;
      });
    }
  }
}

/** A study or a draft of the player's, if the device has it. */
export async function openOwnStudy(id: string): Promise<OpenStudy | undefined> {
  const kept = await inTurn(() => readStudy(id));
  return kept && !kept.deleted ? new OpenStudy(contentOf(kept), id) : undefined;
}

/** Anyone's study, from the device or else from the server. Rejects with a `Problem`. */
export async function openStudy(id: string): Promise<OpenStudy> {
  const own = await openOwnStudy(id);
  if (own) return own;

  const isDeleted = (await readStudy(id)) !== undefined;
  if (isDeleted || !hasServer) throw new Problem("not_found", t("studies-not-here"), false);

  const theirs = await fetchStudy(id);
  if (theirs.yours && (await loadMe())) await takeIn(await currentOwner(), theirs);
  return (await openOwnStudy(id)) ?? new OpenStudy(theirs.content, id, false);
}
