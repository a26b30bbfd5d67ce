import { deleteStudy } from "../../backend/studies";
import { t } from "../../i18n";
import { confirm } from "../../ui/confirm";
import { numbered } from "./text";
import { countFrom, withoutMove } from "./tree";
import { View } from "./view";

/** Asks, and then deletes a line's last move with all that follows it. */
export async function deleteFrom({ study, chapter, chapterIndex }: View, line: string[]) {
  const isAgreed = await confirm(() => ({
    title: t("analysis-delete-question", { move: numbered(line.length, line.at(-1) ?? "") }),
    detail: t("analysis-delete-detail", { others: countFrom(chapter, line) - 1 }),
    yes: t("analysis-delete"),
  }));

  // Another tab or device may have changed the study meanwhile.
  const view = new View(study);
  if (!isAgreed || view.chapterIndex !== chapterIndex) return;
  view.change(withoutMove(view.chapter, line), line.slice(0, -1), line.length - 1);
}

/** Asks, and then deletes a study or a draft. A screen that shows it learns of that, and leaves. */
export async function deleteWhole(id: string, name: string) {
  const isAgreed = await confirm(() => ({
    title: t("studies-delete-question", { name }),
    detail: t("studies-delete-detail"),
    yes: t("analysis-delete"),
  }));

  if (isAgreed) await deleteStudy(id);
}
