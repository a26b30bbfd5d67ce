import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { getScene, streamAnalysis } from "../../backend/coach";
import type { Effect, Scene } from "../../backend/types";
import { toned } from "../../board/Board";
import { advance, startFrame } from "../../board/frame";
import { MoveList } from "../../board/MoveList";
import { oneOf, stored } from "../../browser/stored";
import { Heading } from "../../parts/coach/Heading";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { linkTo, sceneFrame, studyOf } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { analysisText as text } from "../../strings/analysis";
import { coachText } from "../../strings/coach";
import { Balance, BestLines } from "./BestLines";
import { Tools } from "./Tools";
import { VariationList } from "./VariationList";
import { currentLine, play, type Variations } from "./variations";

/** Browsers limit how often the address may change, and a held arrow key steps faster than that. */
const ADDRESS_AFTER = 150;

const engineOn = stored("analysisEngine", true, oneOf([true, false]));

export function AnalysisBoard({ start, ply: firstPly }: { start: Scene; ply: number }) {
  const [variations, setVariations] = useState<Variations>({ lines: [start.history], current: 0, ply: firstPly });
  const [preview, setPreview] = useState<Effect>();
  const { ply } = variations;
  const history = currentLine(variations);
  const course = { ...start, history };
  const study = studyOf(course, ply);
  const { answer: scene, problem: lost } = useCoach(getScene, study);
  const { answer: analysis, ended, problem } = useCoach(streamAnalysis, engineOn.value ? study : null);
  const link = linkTo("/analysis", studyOf(course), { ply: ply < history.length ? ply : null });

  // A click on the tab of this screen also changes the address.
  const visit = useLocation();
  useEffect(() => {
    const keep = () => location.pathname === "/analysis" && window.history.replaceState(null, "", link);
    const timer = setTimeout(keep, ADDRESS_AFTER);
    return () => clearTimeout(timer);
  }, [link, visit]);

  const frame = scene ? sceneFrame(scene) : history.slice(0, ply).reduce(advance, startFrame(start));
  const lines = analysis?.lines ?? [];
  const onPlay = (option: Effect) => setVariations(play(variations, option));
  return (
    <StudyBoard
      frame={frame}
      options={scene?.options ?? []}
      preview={scene?.options.find((option) => option === preview)}
      labels={Object.fromEntries(lines.map(({ moves, value }) => [moves[0], text.onCell(value)]))}
      cellTones={toned(
        "good",
        lines.filter(({ value }, index) => index === 0 || value.proof === "win").map(({ moves }) => moves[0]),
      )}
      caption={scene?.result ? coachText.results[scene.result] : undefined}
      onPlay={onPlay}
      head={
        <Heading title={text.title}>
          {engineOn.value && <Balance turn={frame.turn} value={lines[0]?.value} result={scene?.result} />}
        </Heading>
      }
    >
      <BestLines
        on={engineOn}
        lines={lines}
        options={scene?.options ?? []}
        state={(lost ?? problem)?.message ?? (analysis && text.depth(analysis, !ended))}
        onPoint={setPreview}
        onPlay={onPlay}
      />
      <MoveList
        history={history}
        first={startFrame(start).turn ?? "x"}
        ply={ply}
        onStep={(ply) => setVariations({ ...variations, ply })}
      />
      <VariationList variations={variations} onChange={setVariations} />
      <Tools scene={scene} link={link} game={history.length > 0 ? studyOf(course) : undefined} />
    </StudyBoard>
  );
}
