import { useLocation } from "preact-iso";
import { getScene } from "../../backend/coach";
import { Pending } from "../../parts/coach/Pending";
import { linkedStudy } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { analysisText } from "../../strings/analysis";
import { AnalysisBoard } from "./AnalysisBoard";
import "./analysis.css";

/** The analysis board, at the position in the address. */
export default function AnalysisScreen() {
  const { url } = useLocation();
  const query = new URL(url, location.origin).searchParams;
  const { answer: scene, problem } = useCoach(getScene, linkedStudy(query));
  if (!scene) return <Pending problem={problem} way={{ href: "/analysis", label: analysisText.empty }} />;
  const ply = Number.parseInt(query.get("ply") ?? "", 10);
  return (
    <AnalysisBoard key={url} start={scene} ply={ply >= 0 ? Math.min(ply, scene.moves.length) : scene.moves.length} />
  );
}
