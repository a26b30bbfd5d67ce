import { getPuzzle } from "../../backend/coach";
import type { Puzzle } from "../../backend/types";
import { Board, toned } from "../../board/Board";
import { boardOf, cellOf } from "../../board/frame";
import { markName, placeName } from "../../board/words";
import { keepPlace, place, placeChoice } from "../../browser/navigation";
import { t } from "../../i18n";
import { sceneFrame } from "../../parts/coach/scene";
import { rulesSummary } from "../../parts/game/terms";
import { choosePuzzles, type Grade, gradeName, grades } from "../../parts/puzzle/choose";
import { goalText } from "../../parts/puzzle/goal";
import { Screen } from "../../parts/together/Screen";
import { Button } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { Segmented } from "../../ui/Segmented";
import { useLoad } from "../../ui/useLoad";
import "./worksheet.css";

/** They fill one page, and their answers another. */
const PUZZLES = 6;
/** Ten sheets. Leaving out more would lead ever further from the grade. */
const REMEMBERED = 10 * PUZZLES;

/** The puzzles of the latest sheets, which a new one leaves out. */
let shown: string[] = [];

const chosenGrade = placeChoice("grade", grades);
const grade = {
  get value() {
    return chosenGrade.value;
  },
  set value(chosen: Grade) {
    keepPlace({ grade: chosen, puzzles: null });
  },
};

/** The address names the puzzles, so that the same sheet can be printed again. */
async function load(ids: string | null, cancelled: AbortSignal): Promise<Puzzle[]> {
  const chosen = ids?.split(",").slice(0, PUZZLES) ?? (await choosePuzzles(grade.value, PUZZLES, shown));
  shown = [...new Set([...chosen, ...shown])].slice(0, REMEMBERED);
  if (!cancelled.aborted) keepPlace({ puzzles: chosen.join() });

  return Promise.all([...new Set(chosen)].map(getPuzzle));
}

export default function WorksheetScreen() {
  const ids = place().get("puzzles");
  const loading = useLoad((cancelled) => load(ids, cancelled), [ids, grade.value], { keepPrevious: true });

  return (
    <Screen title={t("worksheet-title")} summary={t("worksheet-instructions")}>
      <div class="card stack panel unprinted">
        <Segmented label={t("worksheet-grades")} choice={grade} values={grades} render={gradeName} />
        <div class="buttons">
          <Button onClick={() => keepPlace({ puzzles: null })}>{t("worksheet-others")}</Button>
          <Button primary disabled={!loading.answer} onClick={() => print()}>
            {t("together-print")}
          </Button>
        </div>
      </div>
      <Loaded loading={loading} failure={t("worksheet-failed")}>
        {(puzzles) => (
          <>
            <p class="only-printed worksheet-name">{t("worksheet-name")}</p>
            <Sheet puzzles={puzzles} />
            <h2 class="worksheet-answers">{t("worksheet-answers")}</h2>
            <Sheet puzzles={puzzles} showsAnswers />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Sheet({ puzzles, showsAnswers }: { puzzles: Puzzle[]; showsAnswers?: boolean }) {
  return (
    <ol class="worksheet">
      {puzzles.map((puzzle, index) => (
        <li key={puzzle.id}>
          <b>{t("worksheet-puzzle", { number: index + 1, goal: goalText(puzzle) })}</b>
          {showsAnswers ? <Answer puzzle={puzzle} /> : <Question puzzle={puzzle} />}
        </li>
      ))}
    </ol>
  );
}

function Question({ puzzle }: { puzzle: Puzzle }) {
  const frame = sceneFrame(puzzle.scene);
  const mark = markName(puzzle.scene.turn);
  const where = frame.forced
    ? t("worksheet-plays-in", { mark, place: placeName(frame.forced) })
    : t("worksheet-plays-anywhere", { mark });

  return (
    <>
      <Board frame={frame} description={goalText(puzzle)} />
      <small>
        {where} {frame.rules !== "standard" && rulesSummary(frame.rules)}
      </small>
    </>
  );
}

/** Both sides' moves, numbered on the board. Where several win at once, each is right. */
function Answer({ puzzle }: { puzzle: Puzzle }) {
  const { scene, solution } = puzzle;
  const moves = solution.map(({ move }) => move);
  const [first = ""] = moves;
  const others = scene.options
    .filter(({ move, ends }) => ends === scene.turn && move !== first)
    .map(({ move }) => move);
  const labels = Object.fromEntries([
    ...moves.map((move, index) => [move, String(index + 1)]),
    ...others.map((move) => [move, "1"]),
  ]);

  return (
    <>
      <Board
        frame={sceneFrame(scene)}
        description={goalText(puzzle)}
        labels={labels}
        cellTones={toned("good", [first, ...others])}
      />
      <small>
        {t("worksheet-answer", {
          board: placeName(boardOf(first)),
          cell: placeName(cellOf(first)),
          moves: moves.length,
          others: others.length,
        })}
      </small>
    </>
  );
}
