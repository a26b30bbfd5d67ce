import { getScene } from "../../backend/coach";
import { place, useVisit } from "../../browser/navigation";
import { t } from "../../i18n";
import { linkedNumber, linkedStudy } from "../../parts/coach/links";
import { Pending } from "../../parts/coach/Pending";
import { useLoad } from "../../ui/useLoad";
import { AnalysisBoard } from "./AnalysisBoard";
import "./analysis.css";

/** The analysis board, at the position in the address. */
export default function AnalysisScreen() {
  const loading = useLoad(loadLinkedLine, [useVisit()]);
  if (loading.answer) return <AnalysisBoard {...loading.answer} />;

  const exit = { href: "/analysis", label: t("analysis-empty-board") };
  return <Pending loading={loading} failure={t("coach-position-failed")} exit={exit} />;
}

async function loadLinkedLine() {
  const query = place();
  const mainLine = await getScene(linkedStudy(query));

  const plies = mainLine.moves.length;
  return { mainLine, openingPly: Math.min(linkedNumber(query, "ply") ?? plies, plies) };
}
