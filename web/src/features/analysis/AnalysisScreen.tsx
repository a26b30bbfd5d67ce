import { getScene } from "../../backend/coach";
import { accountName } from "../../backend/identity";
import { OpenStudy, openOwnStudy, openStudy } from "../../backend/openStudy";
import { keepPlace, place, useVisit } from "../../browser/navigation";
import { t } from "../../i18n";
import { linkedStudy } from "../../parts/coach/links";
import { Pending } from "../../parts/coach/Pending";
import { chapterAt, lineIn } from "../../parts/studies/chapters";
import { useLoad } from "../../ui/useLoad";
import { AnalysisBoard } from "./AnalysisBoard";
import { withLine } from "./tree";
import { View } from "./view";
import "./analysis.css";
import "./studies.css";

/** The analysis board, with the study that has this id, or else with what the address holds. */
export default function AnalysisScreen({ id }: { id?: string }) {
  const loading = useLoad(() => load(id), [id, useVisit(), accountName.value]);
  if (loading.answer) return <AnalysisBoard {...loading.answer} />;

  if (id) {
    const exit = { href: "/studies", label: t("studies-title") };
    return <Pending loading={loading} failure={t("studies-open-failed")} exit={exit} />;
  }

  const exit = { href: "/analysis", label: t("analysis-empty-board") };
  return <Pending loading={loading} failure={t("coach-position-failed")} exit={exit} />;
}

async function load(id: string | undefined) {
  const query = place();
  const draftId = query.get("tree");

  const study = id ? await openStudy(id) : draftId && (await openOwnStudy(draftId));
  if (!study) return openLinkedLine(query);
  if (!study.isMine || query.has("add")) await addTriedMoves(study, query);
  // Once only, or Back would bring a line again that has since been deleted.
  keepPlace({ add: null });

  const { chapter, line } = new View(study);
  return { study, opening: await getScene(lineIn(chapter, line)) };
}

async function openLinkedLine(query: URLSearchParams) {
  const opening = await getScene(linkedStudy(query));
  const chapter = withLine(chapterAt({ rules: opening.rules, position: opening.start }), opening.moves);

  return { study: new OpenStudy({ name: "", chapters: [chapter] }), opening };
}

/**
 * Only the address has what was played in someone else's study, or in the opening book. It may no longer fit the
 * chapter.
 */
async function addTriedMoves(study: OpenStudy, query: URLSearchParams) {
  const { chapter, chapterIndex } = new View(study);
  const tried = await getScene(lineIn(chapter, linkedStudy(query).moves ?? [])).catch(() => undefined);
  if (!tried) return;

  study.change({ chapters: study.content.peek().chapters.with(chapterIndex, withLine(chapter, tried.moves)) });
}
