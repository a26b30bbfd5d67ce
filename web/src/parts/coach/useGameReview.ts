import { useMemo } from "preact/hooks";
import { streamReview } from "../../backend/coach";
import type { Game, ReviewProgress, Study } from "../../backend/types";
import { withStorage } from "../../browser/stored";
import { coachTag } from "../../i18n";
import { useLoad } from "../../ui/useLoad";
import { recordReview } from "../progress/recordReview";
import { voiceIn } from "./voice";

const STORAGE_KEY = "ninefold.lastReview";

/** The tab keeps its last review, so that the result sheet, the review, Back and a reload share it. */
let kept: { key: string; finished: ReviewProgress } | undefined = withStorage(() =>
  JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? ""),
);

function keep(key: string, finished: ReviewProgress) {
  kept = { key, finished };
  withStorage(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept)));
}

async function* reviewOf(study: Study, key: string, cancelled: AbortSignal): AsyncGenerator<ReviewProgress> {
  if (kept?.key === key) {
    yield kept.finished;
    return;
  }

  for await (const progress of streamReview(study, cancelled)) {
    if (progress.review) keep(key, progress);
    yield progress;
  }
}

/** The coach's progress through a study, and at last its review. A stored game may go on, so its `moves` count too. */
export function useReview(study: Study, moves?: readonly string[]) {
  // Another version of the page may need other fields.
  const key = JSON.stringify([document.documentElement.dataset.version, coachTag.value, study, moves]);
  const loading = useLoad((cancelled) => reviewOf(study, key, cancelled), [key]);

  // While the same moves are reviewed in other words, the finished review stands.
  const subject = JSON.stringify([{ ...study, voice: study.voice?.you }, moves]);
  const last = useMemo<{ finished?: ReviewProgress }>(() => ({}), [subject]);
  if (loading.answer?.review) last.finished = loading.answer;

  return { ...loading, answer: last.finished ?? loading.answer };
}

/** The review of a stored game, told to the reader. Their own mistakes in it are kept, to be tried again. */
export function useGameReview(game: Game) {
  const loading = useReview({ game: game.id, voice: voiceIn(game) }, game.moves);
  const review = loading.answer?.review;

  useLoad(review ? () => recordReview(game, review) : null, [game.id, game.version]);
  return loading;
}
