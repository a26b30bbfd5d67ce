// What a study says, and its limits, which are those of `crates/api/src/studies`.
import { t } from "../i18n";
import { Problem } from "./problem";
import type { Chapter, StudyContent } from "./types";

export const LONGEST_NAME = 80;
export const LONGEST_COMMENT = 5000;
export const MOST_ARROWS = 32;
const MOST_CHAPTERS = 64;
const MOST_BYTES = 250_000;

/** Throws a `Problem` for a study that a server would find too large. */
export function checkSize(content: StudyContent) {
  if (content.chapters.length > MOST_CHAPTERS) {
    throw new Problem("bad_study", t("studies-too-many-chapters", { most: MOST_CHAPTERS }), false);
  }
  if (new Blob([JSON.stringify(content)]).size > MOST_BYTES) throw new Problem("too_large", t("studies-full"), false);
}

/** Without control characters, or the half of a pair that cutting a text may leave. */
export const asName = (text: string) => text.slice(0, LONGEST_NAME).replace(/[\p{Cc}\p{Cs}]/gu, " ");

export const asComment = (text: string) => text.slice(0, LONGEST_COMMENT).replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, " ");

/** Whether an address can hold all of it. */
export function isJustALine({ name, chapters }: StudyContent): boolean {
  const [chapter] = chapters;
  if (name || chapters.length > 1 || !chapter || chapter.notes) return false;

  return chapter.moves.every(({ ply, notes, glyph }, index) => ply === index + 1 && !notes && !glyph);
}

/** The same under a name that tells it from its original. */
export function copyOf(content: StudyContent): StudyContent {
  const room = LONGEST_NAME - t("studies-copy-name", { name: "" }).length;
  const name = content.name && asName(t("studies-copy-name", { name: content.name.slice(0, room) }));
  return { ...content, name };
}

export const isSame = <Part extends StudyContent | Chapter>(one?: Part, other?: Part) =>
  canonicalJson(one) === canonicalJson(other);

const canonicalJson = (part?: StudyContent | Chapter) => JSON.stringify(part, withSortedFields);

function withSortedFields(_: string, value: unknown): unknown {
  if (!(value instanceof Object) || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
