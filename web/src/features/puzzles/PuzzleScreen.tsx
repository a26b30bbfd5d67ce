import { useEffect, useLayoutEffect } from "preact/hooks";
import { getDailyPuzzle, getNextPuzzle, getPuzzle } from "../../backend/coach";
import { loadProgress } from "../../backend/progress";
import type { Puzzle } from "../../backend/types";
import { keepPath, navigate, place, useVisit } from "../../browser/navigation";
import { t } from "../../i18n";
import { Pending } from "../../parts/coach/Pending";
import { localDay } from "../../parts/progress/calendar";
import { isDailySolved } from "../../parts/progress/daily";
import { useLocalDay } from "../../parts/progress/useLocalDay";
import { chooseEasyPuzzle } from "../../parts/puzzle/choose";
import { useLoad } from "../../ui/useLoad";
import { chosenPuzzles, hasChosen } from "./Choices";
import { type OpenPuzzle, PuzzleBoard } from "./PuzzleBoard";
import { linkedProgress, sceneAfter } from "./progress";
import { ratingPoints, seenPuzzles } from "./rating";
import { Streak } from "./Streak";
import "./puzzles.css";

/** So many of a newcomer's puzzles are easy ones, unless they choose a theme. */
const FIRST_PUZZLES = 3;

/** The puzzle in the address, or else one that suits the player. "daily" and "streak" stand in the place of an id. */
export default function PuzzleScreen({ id }: { id?: string }) {
  return id === "streak" ? <Streak /> : <RatedPuzzle id={id} />;
}

function RatedPuzzle({ id }: { id?: string }) {
  // One puzzle stays until the next has come, so that the screen does not blink and the focus is kept.
  const loading = useLoad(() => openPuzzle(id), [id, useVisit()], { keepPrevious: true });
  const { answer } = loading;

  // A puzzle that the server chose gets its own address, to which Back and a reload return.
  useLayoutEffect(() => {
    if (answer && !id) keepPath(`/puzzles/${answer.puzzle.id}`);
  }, [answer]);

  // Overnight a solved puzzle of the day gives way to the next. One that is still in hand is not taken away.
  const today = useLocalDay();
  useEffect(() => {
    const day = answer?.day;
    if (day && day !== today && isDailySolved(day)) navigate("/puzzles/daily", { replace: true });
  }, [today]);

  if (!answer || loading.problem) {
    return (
      <Pending loading={loading} failure={t("puzzle-failed")} exit={{ href: "/puzzles", label: t("puzzle-next") }} />
    );
  }
  return <PuzzleBoard {...answer} isLeaving={!loading.ended} />;
}

async function openPuzzle(id: string | undefined): Promise<OpenPuzzle> {
  const query = place();
  const day = localDay();
  const [daily] = await Promise.all([getDailyPuzzle(day), loadProgress()]);

  if (id === "daily" && isDailySolved(day)) {
    const solution = daily.solution.map(({ move }) => move);
    return { puzzle: daily, day, start: { scene: await sceneAfter(daily, solution) } };
  }

  const puzzle = id === "daily" ? daily : await findPuzzle(id);
  const start = id ? await linkedProgress(puzzle, query) : { scene: puzzle.scene };

  // A friend shares the puzzle of the day by its id, and it counts all the same.
  return { puzzle, start, day: puzzle.id === daily.id ? day : undefined };
}

function findPuzzle(id: string | undefined): Promise<Puzzle> {
  if (id) return getPuzzle(id);

  const seen = seenPuzzles();
  if (seen.length < FIRST_PUZZLES && !hasChosen()) return chooseEasyPuzzle(seen);
  return getNextPuzzle({ ...chosenPuzzles(), rating: ratingPoints(), seen });
}
