// Making chapters and studies, and the addresses that lead to them.
import { openStudy } from "../../backend/openStudy";
import type { Chapter, Scene, Study } from "../../backend/types";
import { type PlaceFields, queryWith } from "../../browser/navigation";
import { t } from "../../i18n";
import { studyFields } from "../coach/links";

/** A chapter with no moves yet. */
export function chapterAt({ rules, position }: Pick<Scene, "rules"> & Pick<Study, "position">): Chapter {
  const isUsualStart = !studyFields({ position }).position;
  return { name: "", rules, position: isUsualStart ? undefined : position, moves: [] };
}

/** How to ask the coach about moves in a chapter. */
export const lineIn = ({ rules, position }: Chapter, moves: string[]): Study => ({ rules, position, moves });

/** In an address chapters count from 1, and the first is left out. */
export const chapterField = (index: number): PlaceFields => ({ chapter: index > 0 ? index + 1 : null });

export const studyLink = (id: string, fields: PlaceFields = {}) => `/studies/${id}${queryWith(fields)}`;

/** "2 chapters · 14 moves". */
export function sizeText(chapters: Chapter[]): string {
  const moves = chapters.reduce((count, chapter) => count + chapter.moves.length, 0);
  return t("studies-size", { chapters: chapters.length, moves });
}

/** Adds chapters to a study of the player's, and gives the address of the first of them. */
export async function addChapters(id: string, more: Chapter[]): Promise<string> {
  const study = await openStudy(id);
  const { chapters } = study.content.peek();
  study.change({ chapters: [...chapters, ...more] });

  return studyLink((await study.saved()) ?? id, chapterField(chapters.length));
}
