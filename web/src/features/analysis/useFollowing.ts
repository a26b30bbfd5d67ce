import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { refreshStudies } from "../../backend/studies";
import { isSame } from "../../backend/studyContent";
import type { StudyContent } from "../../backend/types";
import { keepPath, keepPlace, navigate } from "../../browser/navigation";
import { t } from "../../i18n";
import { chapterField, studyLink } from "../../parts/studies/chapters";
import { notify } from "../../ui/notice";
import { useLoad } from "../../ui/useLoad";
import { notesMode } from "./Notes";
import { View } from "./view";

const REFRESH_EVERY = 15_000;

/** Keeps the screen in step with what is stored, and the address with where it is stored. */
export function useFollowing({ study, studyId }: View) {
  const id = study.id.value;
  const isGone = study.isGone.value;

  useEffect(() => study.follow((content) => stayInChapter(new View(study), content)), [study]);
  useRefreshing(study.isMine && studyId !== undefined);

  useLayoutEffect(() => {
    if (!studyId) return keepPlace({ tree: id });

    // Until the study is stored, a reload would find nothing at its address.
    let isCurrent = true;
    study.saved().then(() => {
      if (!isCurrent) return;
      keepPath(studyLink(studyId));
      keepPlace({ tree: null, rules: null, first: null, position: null });
    });
    return () => (isCurrent = false);
  }, [id, studyId]);

  const lastId = useRef(id);
  useEffect(() => {
    if (lastId.current && lastId.current !== id) notify(t("studies-forked"));
    lastId.current = id;
  }, [id]);

  const asOpened = useMemo(() => study.content.peek(), [study]);
  const isTrying = !study.isMine && study.content.value !== asOpened;
  useEffect(() => {
    if (isTrying) notify(t("studies-only-trying"));
  }, [isTrying]);

  useEffect(() => {
    if (!isGone) return;

    notify(t("studies-gone"));
    navigate("/studies", { replace: true });
  }, [isGone]);
}

/** Chapters may have been moved or deleted elsewhere. What is being typed must not go into another. */
function stayInChapter({ study, chapter, chapterIndex }: View, { chapters }: StudyContent) {
  if (isSame(chapter, chapters[chapterIndex])) return;

  const movedTo = chapters.findIndex((other) => isSame(chapter, other));
  if (movedTo >= 0) return keepPlace(chapterField(movedTo));

  const isOnlyEdited =
    chapters.length === study.content.peek().chapters.length && chapters[chapterIndex]?.name === chapter.name;
  if (!isOnlyEdited) notesMode.value = "reading";
}

/** Asks the server now and then for what other devices have changed. Tells whether it has done so once. */
export function useRefreshing(isWanted: boolean): boolean {
  async function refresh() {
    if (!document.hidden) await refreshStudies();
  }

  return useLoad(isWanted ? refresh : null, [], { refreshEvery: REFRESH_EVERY }).ended === true;
}
