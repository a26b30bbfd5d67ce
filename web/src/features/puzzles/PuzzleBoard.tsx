import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Puzzle, Scene } from "../../backend/types";
import { navigate } from "../../browser/navigation";
import { t } from "../../i18n";
import { Heading } from "../../parts/coach/Heading";
import { linkTo } from "../../parts/coach/links";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { studyOf } from "../../parts/coach/scene";
import { ratingFigure } from "../../parts/game/seats";
import { localDay } from "../../parts/progress/calendar";
import { clubLeft, practiceOf } from "../../parts/progress/clubLeft";
import { dailyStreak, isDailySolved, recordDaily } from "../../parts/progress/daily";
import { goalText } from "../../parts/puzzle/goal";
import { isProvisional } from "../../parts/puzzle/provisional";
import { sharedPuzzle } from "../../parts/share/puzzle";
import { ShareButton } from "../../parts/share/ShareButton";
import { Button } from "../../ui/Button";
import { Choices, openNextPuzzle } from "./Choices";
import { PuzzleComment } from "./PuzzleComment";
import { keepProgress } from "./progress";
import { ratingPoints, recordHint, recordResult } from "./rating";
import { ratingChangeText, withSentence } from "./text";
import { type Progress, useSolving } from "./useSolving";

export interface OpenPuzzle {
  puzzle: Puzzle;
  /** The progress with which it opens. */
  start: Progress;
  /** The player's date, if it was the puzzle of the day as it opened. */
  day?: string;
}

interface Props extends OpenPuzzle {
  /** Whether another puzzle is on its way. */
  isLeaving: boolean;
}

/** A puzzle that counts for the rating. */
export function PuzzleBoard({ puzzle, start, day, isLeaving }: Props) {
  const progress = useMemo(() => signal(start), [start]);
  const ratingChange = useMemo(() => signal<number>(), [start]);
  const { scene, help } = progress.value;

  useLayoutEffect(() => keepProgress(progress.value), [progress.value]);

  async function countResult(solved: boolean) {
    ratingChange.value = (await recordResult(puzzle, solved)) ?? ratingChange.value;
    if (solved && day) await recordDaily(day);
  }

  async function advance(after: Scene, solved: boolean) {
    if (solved) await countResult(true);
    progress.value = { scene: after };
  }

  const { isSolved, isOver, isWrong, isJudging, takeBack, comment, board } = useSolving(puzzle, {
    scene,
    help,
    onMiss: () => countResult(false),
    onAdvance: advance,
  });

  async function askForHint() {
    await recordHint(puzzle);
    progress.value = { ...progress.value, help: "hint" };
  }

  async function giveUp() {
    await countResult(false);
    progress.value = { ...progress.value, help: "solution" };
  }

  const analyse = () => navigate(linkTo("/analysis", studyOf(puzzle.scene)));

  function startOver() {
    takeBack();
    progress.value = { scene: puzzle.scene };
  }

  const club = clubLeft();
  const isDayDone = isSolved && day !== undefined && isDailySolved(day);
  const isDayOnlyShown = isOver && !isSolved && day !== undefined && !isDailySolved(day);

  function mainAction() {
    if (isDayOnlyShown) return { children: t("puzzle-play-it"), primary: true, onClick: startOver };
    if (isOver && club)
      return { children: t("inbox-to-club"), primary: true, onClick: () => navigate(practiceOf(club)) };
    if (isOver) return { children: t("puzzle-next"), primary: true, onClick: openNextPuzzle };
    if (isWrong) return { children: t("coach-try-again"), primary: true, onClick: takeBack };
    return { children: t("puzzle-hint"), onClick: askForHint };
  }

  function commentWithDay() {
    if (isDayOnlyShown) return withSentence(comment, t("puzzle-daily-open"));
    if (!isDayDone) return comment;
    return withSentence(comment, t("puzzle-daily-done", { days: day === localDay() ? dailyStreak() : 0 }));
  }

  const isBusy = isLeaving || isJudging;
  const showsHint = help === "hint" && !isOver && !isWrong;

  return (
    <StudyBoard
      {...board}
      options={isLeaving ? [] : board.options}
      caption={isLeaving ? t("shell-loading") : board.caption}
      head={
        <Heading title={day ? t("puzzle-daily") : t("puzzle-title")}>
          <PlayerRating change={ratingChange.value} />
        </Heading>
      }
    >
      <PuzzleComment puzzle={puzzle} comment={commentWithDay()} />
      <div class="buttons study-actions">
        <Button disabled={isBusy} onClick={isOver ? analyse : giveUp}>
          {isOver ? t("coach-analyse") : t("puzzle-show-solution")}
        </Button>
        {isDayDone && <ShareButton shared={sharedPuzzle(puzzle, t("puzzle-daily"), goalText(puzzle))} />}
        <Button {...mainAction()} disabled={isBusy || showsHint} />
      </div>
      {!club && <Choices />}
    </StudyBoard>
  );
}

function PlayerRating({ change }: { change: number | undefined }) {
  return (
    <p class="puzzle-rating">
      <small>{t("puzzle-your-rating")}</small> <b>{ratingFigure(ratingPoints(), isProvisional())}</b>{" "}
      {change !== undefined && <span data-tone={change < 0 ? "bad" : "good"}>{ratingChangeText(change)}</span>}
    </p>
  );
}
