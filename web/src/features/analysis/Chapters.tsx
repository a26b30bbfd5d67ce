import { asName, LONGEST_NAME } from "../../backend/studyContent";
import type { Chapter } from "../../backend/types";
import { keepPlace } from "../../browser/navigation";
import { t } from "../../i18n";
import { chapterField } from "../../parts/studies/chapters";
import { confirm } from "../../ui/confirm";
import { IconButton } from "../../ui/Icon";
import { attempt } from "../../ui/notice";
import { useInView } from "../../ui/useInView";
import { View } from "./view";

const titleOf = ({ name }: Chapter, index: number) => name.trim() || t("studies-chapter", { number: index + 1 });

/** The way between a study's chapters, if it has several. */
export function ChapterTabs({ view }: { view: View }) {
  const { chapters } = view.study.content.value;
  const chosen = useInView(view.chapterIndex);
  if (chapters.length < 2) return null;

  return (
    <ol class="chips chapter-tabs" aria-label={t("studies-chapters")}>
      {chapters.map((chapter, index) => (
        <li key={index} ref={index === view.chapterIndex ? chosen : undefined}>
          <button
            type="button"
            class="chip"
            aria-pressed={index === view.chapterIndex}
            onClick={() => view.showChapter(index)}
          >
            <bdi>{titleOf(chapter, index)}</bdi>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Names, orders and deletes the chapters. */
export function ChapterEditor({ view }: { view: View }) {
  const { study } = view;
  const { chapters } = study.content.value;

  function rename(index: number, chapter: Chapter, name: string) {
    attempt(() => study.change({ chapters: chapters.with(index, { ...chapter, name: asName(name) }) }));
  }

  /** The chapter in view stays so, wherever it now stands. */
  function rearrange(arrange: (chapters: Chapter[]) => Chapter[]) {
    const { chapter, chapterIndex } = new View(study);
    const arranged = arrange(study.content.peek().chapters);
    if (arranged.length === 0) return;

    study.change({ chapters: arranged });
    if (arranged.includes(chapter)) keepPlace(chapterField(arranged.indexOf(chapter)));
    else view.showChapter(Math.min(chapterIndex, arranged.length - 1));
  }

  const moveUp = (index: number, chapter: Chapter) =>
    rearrange((all) => all.toSpliced(index, 1).toSpliced(index - 1, 0, chapter));

  async function remove(index: number, chapter: Chapter) {
    const isAgreed = await confirm(() => ({
      title: t("studies-delete-question", { name: titleOf(chapter, index) }),
      detail: t("studies-delete-chapter-detail"),
      yes: t("analysis-delete"),
    }));
    if (isAgreed) rearrange((all) => all.filter((other) => other !== chapter));
  }

  return (
    <fieldset class="field chapter-editor">
      <legend>{t("studies-chapters")}</legend>
      {chapters.map((chapter, index) => (
        <div key={index}>
          <input
            class="input"
            dir="auto"
            maxLength={LONGEST_NAME}
            aria-label={t("studies-chapter-name", { number: index + 1 })}
            placeholder={t("studies-chapter", { number: index + 1 })}
            value={chapter.name}
            onInput={(event) => rename(index, chapter, event.currentTarget.value)}
          />
          {chapters.length > 1 && (
            <>
              <IconButton
                icon="up"
                label={t("studies-move-chapter", { number: index + 1 })}
                disabled={index === 0}
                onClick={() => moveUp(index, chapter)}
              />
              <IconButton
                icon="bin"
                label={t("studies-delete-chapter", { number: index + 1 })}
                onClick={() => remove(index, chapter)}
              />
            </>
          )}
        </div>
      ))}
    </fieldset>
  );
}
