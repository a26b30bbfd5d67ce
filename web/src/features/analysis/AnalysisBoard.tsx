import { useState } from "preact/hooks";
import { streamAnalysis } from "../../backend/coach";
import type { OpenStudy } from "../../backend/openStudy";
import type { Analysis, Effect, Evaluation, Scene } from "../../backend/types";
import { toned } from "../../board/Board";
import { MoveList } from "../../board/MoveList";
import { t } from "../../i18n";
import { Heading } from "../../parts/coach/Heading";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { resultText } from "../../parts/coach/text";
import { useCoach } from "../../parts/coach/useCoach";
import { lineIn } from "../../parts/studies/chapters";
import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/Icon";
import { Waiting } from "../../ui/Loaded";
import { attempt } from "../../ui/notice";
import { BestLines, engineOn } from "./BestLines";
import { ChapterTabs } from "./Chapters";
import { DrawnArrows } from "./DrawnArrows";
import { EvaluationBar } from "./EvaluationBar";
import { Comment, MoveSigns, NotesEditor, notesMode } from "./Notes";
import { Tools } from "./Tools";
import { cellValueText } from "./text";
import { useDrawing } from "./useDrawing";
import { useFollowing } from "./useFollowing";
import { useLine } from "./useLine";
import { VariationList } from "./VariationList";
import { View } from "./view";

/** A board on which both sides' moves can be tried and annotated, with the engine's value of each. */
export function AnalysisBoard({ study, opening }: { study: OpenStudy; opening: Scene }) {
  const view = new View(study);
  useFollowing(view);

  const mode = study.isMine ? notesMode.value : "reading";
  const [preview, setPreview] = useState<Effect>();
  const isDrawing = mode === "drawing";
  const drawing = useDrawing(view, isDrawing);

  const { loading: loadingScene, frame, first, hasBook, history, expect } = useLine(view, opening);
  const loadingAnalysis = useCoach(streamAnalysis, engineOn.value ? lineIn(view.chapter, view.played) : null);
  const scene = loadingScene.answer;
  const options = scene?.options ?? [];
  const engineLines = loadingAnalysis.answer?.lines ?? [];

  const failed = [loadingScene, loadingAnalysis].filter(({ problem }) => problem);
  function retry() {
    for (const loading of failed) loading.retry();
  }

  function play(option: Effect) {
    expect(option);
    attempt(() => view.play(option.move));
  }

  const { name } = study.content.value;
  const { comment, arrows } = view.notes;
  const back = name ? { href: "/studies", label: t("studies-title") } : undefined;
  const playing = {
    options,
    preview: options.find((option) => option === preview),
    caption: resultText(scene?.result),
    ...annotations(engineLines),
  };
  const drawingOnly = {
    caption: drawing.picked ? t("analysis-draw-end") : t("analysis-draw-start"),
    cellTones: toned("hint", [drawing.picked]),
    onPickCell: drawing.pick,
  };

  return (
    <div
      class={classes("analysis", mode)}
      data-repeats={isDrawing || undefined}
      {...(study.isMine && drawing.dragging)}
    >
      <StudyBoard
        frame={frame}
        {...(isDrawing ? drawingOnly : playing)}
        overlay={arrows && <DrawnArrows rules={frame.rules} arrows={arrows} />}
        onPlay={play}
        head={
          <>
            <Heading title={name || t("analysis-title")} back={back}>
              {engineOn.value && (
                <EvaluationBar turn={frame.turn} value={engineLines[0]?.value} result={scene?.result} />
              )}
            </Heading>
            <ChapterTabs view={view} />
          </>
        }
      >
        {mode !== "reading" && <NotesEditor view={view} />}
        {mode === "reading" && comment?.trim() && <Comment key={view.played.join()} text={comment} />}
        {failed[0] ? (
          <div class="card best-lines">
            <Waiting loading={{ problem: failed[0].problem, retry }} failure={t("analysis-failed")} />
          </div>
        ) : (
          <BestLines
            loading={loadingAnalysis}
            options={options}
            openingsLink={hasBook ? view.openingsLink(first) : undefined}
            onPoint={setPreview}
            onPlay={play}
          />
        )}
        <MoveList
          history={history}
          first={first}
          ply={view.ply}
          onStep={(ply) => view.show(view.line, ply)}
          note={(index) => <MoveSigns step={view.steps[index]} />}
        >
          {study.isMine && (
            <IconButton
              icon="comment"
              label={mode === "reading" ? t("analysis-annotate") : t("analysis-stop-annotating")}
              onClick={() => (notesMode.value = mode === "reading" ? "writing" : "reading")}
            />
          )}
        </MoveList>
        <VariationList view={view} />
        <Tools view={view} scene={scene} frame={frame} />
      </StudyBoard>
    </div>
  );
}

/** Each move's value on its cell. The best move, its equals and every proven win stand out. */
function annotations(lines: Analysis["lines"]) {
  const labels = lines.map(({ moves, value }) => [moves[0], cellValueText(value)]);

  const best = lines[0]?.value;
  const isBest = ({ chances, proof, moves }: Evaluation) =>
    chances === best?.chances && proof === best.proof && moves === best.moves;
  const goodLines = lines.filter(({ value }) => isBest(value) || value.proof === "win");
  const goodMoves = goodLines.map(({ moves }) => moves[0]);

  return { labels: Object.fromEntries(labels), cellTones: toned("good", goodMoves) };
}
