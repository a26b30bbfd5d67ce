// The last review is kept, so that Back from the analysis board finds it at once.
import { streamReview } from "../../backend/coach";
import type { ReviewProgress, Scene, Study } from "../../backend/types";
import { studyOf } from "../../parts/coach/scene";

let kept: { moves: string; finished: ReviewProgress } | undefined;

export async function* reviewOf(study: Study, scene: Scene, cancelled: AbortSignal): AsyncGenerator<ReviewProgress> {
  // A stored game may have gone on since, so it is known by its moves and not by its id.
  const moves = JSON.stringify(studyOf(scene));
  if (kept?.moves === moves) {
    yield kept.finished;
    return;
  }

  for await (const progress of streamReview(study, cancelled)) {
    if (progress.review) kept = { moves, finished: progress };
    yield progress;
  }
}
