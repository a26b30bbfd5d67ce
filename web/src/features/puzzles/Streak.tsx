import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { getPuzzle, getPuzzleRun } from "../../backend/coach";
import { loadProgress, progress } from "../../backend/progress";
import type { Puzzle, Scene } from "../../backend/types";
import { t } from "../../i18n";
import { Heading } from "../../parts/coach/Heading";
import { Pending } from "../../parts/coach/Pending";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useLoad } from "../../ui/useLoad";
import { PuzzleComment } from "./PuzzleComment";
import { sceneAfter } from "./progress";
import { currentRun, type Run, recordRun, startRun, updateRun } from "./run";
import { useSolving } from "./useSolving";
import "./streak.css";

/** Puzzles that grow harder, until the first miss. They have no hints, and leave the rating alone. */
export function Streak() {
  const run = currentRun.value;
  const loading = useLoad(openRun, [run?.seed, run?.index, run?.moves], { keepPrevious: true });
  const { answer } = loading;

  if (!run || !answer || loading.problem) {
    return (
      <Pending loading={loading} failure={t("puzzle-failed")} exit={{ href: "/puzzles", label: t("puzzle-title") }} />
    );
  }
  return <StreakBoard {...answer} run={run} isLeaving={!loading.ended} />;
}

interface OpenRun {
  puzzle: Puzzle;
  scene: Scene;
  /** How many puzzles the run has in all. */
  total: number;
}

async function openRun(): Promise<OpenRun> {
  await loadProgress();
  const run = currentRun.value ?? startRun();

  const { puzzles } = await getPuzzleRun(run.seed);
  const id = puzzles[run.index];
  if (!id) {
    startRun();
    return openRun();
  }

  // This runs after every move, so a record is kept even if its run is never finished.
  const [puzzle] = await Promise.all([getPuzzle(id), recordRun(run)]);
  return { puzzle, scene: await sceneAfter(puzzle, run.moves), total: puzzles.length };
}

interface Props extends OpenRun {
  run: Run;
  /** Whether the run has moved on, and the board has yet to follow. */
  isLeaving: boolean;
}

function StreakBoard({ run, puzzle, scene, total, isLeaving }: Props) {
  const showsSolution = useMemo(() => signal(false), [scene]);
  const miss = () => updateRun(run, { isMissed: true });

  function advance({ moves }: Scene, solved: boolean) {
    updateRun(run, { moves, length: solved ? run.index + 1 : run.index });
  }

  const { isSolved, isWrong, isJudging, comment, board } = useSolving(puzzle, {
    scene,
    help: showsSolution.value ? "solution" : undefined,
    onMiss: miss,
    onAdvance: advance,
  });

  function giveUp() {
    miss();
    showsSolution.value = true;
  }

  const goOn = () => updateRun(run, { index: run.index + 1, moves: [] });

  const isEnded = run.isMissed || run.length === total;
  const isBusy = isLeaving || isJudging;
  // After a reload the wrong try is gone, and there is no task left to tell.
  const hasNothingToSay = run.isMissed && !isWrong && !showsSolution.value;
  const missed = { title: t("puzzle-streak-missed"), text: t("puzzle-streak-missed-text"), tone: "bad" } as const;

  return (
    <StudyBoard
      {...board}
      options={isLeaving || isEnded ? [] : board.options}
      onIdlePick={undefined}
      head={
        <Heading title={t("puzzle-streak")} back={{ href: "/puzzles", label: t("puzzle-title") }}>
          <p class="streak-best">{t("puzzle-streak-best", { best: progress.value.best_run })}</p>
        </Heading>
      }
    >
      <Tally run={run} total={total} />
      <PuzzleComment puzzle={puzzle} comment={hasNothingToSay ? missed : comment} />
      <div class="buttons study-actions">
        <Button disabled={isBusy || isSolved || showsSolution.value} onClick={giveUp}>
          {isEnded ? t("puzzle-show-solution") : t("puzzle-streak-give-up")}
        </Button>
        <Button
          primary={isEnded || isSolved}
          disabled={isBusy || !(isEnded || isSolved)}
          onClick={isEnded ? startRun : goOn}
        >
          {isEnded ? t("puzzle-streak-again") : t("puzzle-next")}
        </Button>
      </div>
    </StudyBoard>
  );
}

/** How long the streak is, and how it stands. */
function Tally({ run, total }: { run: Run; total: number }) {
  return (
    <div class="card streak-tally" data-ended={run.isMissed}>
      <Icon name="up" />
      <b key={run.length}>{run.length}</b>
      <p aria-live="polite">{standing(run, total)}</p>
    </div>
  );
}

function standing({ length, isMissed, toBeat }: Run, total: number): string {
  if (length === total) return t("puzzle-streak-perfect");
  if (isMissed) return length > toBeat ? t("puzzle-streak-over-record") : t("puzzle-streak-over");
  if (length === 0) return t("puzzle-streak-rules");
  return length > toBeat ? t("puzzle-streak-record") : t("puzzle-streak-to-go", { more: toBeat + 1 - length });
}
