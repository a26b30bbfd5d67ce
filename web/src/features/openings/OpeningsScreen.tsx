import { getScene } from "../../backend/coach";
import { getOpening } from "../../backend/openings";
import type { Study } from "../../backend/types";
import { place } from "../../browser/navigation";
import { t } from "../../i18n";
import { linkedNumber, linkedStudy } from "../../parts/coach/links";
import { Pending } from "../../parts/coach/Pending";
import { useLoad } from "../../ui/useLoad";
import { Explorer, type View } from "./Explorer";
import { loadOwnGames } from "./ownGames";
import "./openings.css";

/** The opening book, at the line in the address. */
export default function OpeningsScreen() {
  const query = place();
  const { rules, first, moves } = linkedStudy(query);
  const ply = linkedNumber(query, "ply");

  const study = { rules, first, moves: moves?.filter(Boolean) };
  const loading = useLoad(() => loadView(study, ply), [study, ply], { keepPrevious: true, hasWords: true });
  const ownGames = useLoad(loadOwnGames, []).answer ?? [];

  if (loading.answer && !loading.problem) return <Explorer {...loading.answer} ownGames={ownGames} />;

  const exit = { href: "/openings", label: t("openings-from-the-start") };
  return <Pending loading={loading} failure={t("openings-failed")} exit={exit} />;
}

async function loadView(study: Study, ply: number | undefined): Promise<View> {
  const inView = { ...study, moves: study.moves?.slice(0, ply) };

  // The book is asked first, since its refusal names the move.
  const opening = await getOpening(inView);
  const [scene, { history }] = await Promise.all([getScene(inView), getScene(study)]);
  return { opening, scene, line: history };
}
