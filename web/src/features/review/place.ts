// Where the player is in a review, which the address holds.
import type { Review, ReviewedMove } from "../../backend/types";
import { other } from "../../board/frame";
import { keepPlace, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { linkedNumber } from "../../parts/coach/links";
import type { Names } from "./text";

/** The two lines that the board can play from a mistake: what it allows, and what was better. */
export const LINES = ["consequence", "better"] as const;
export type LineName = (typeof LINES)[number];

const VIEWS = [...LINES, "retry"] as const;

export interface ReviewPlace {
  /** How many moves the board shows. The summary has none. */
  ply?: number;
  /** What is open for a mistake. */
  view?: (typeof VIEWS)[number];
}

/** A place that the review does not have gives the summary, and a view that the move does not have gives the move. */
export function currentPlace({ moves }: Review): ReviewPlace {
  const query = place();
  const ply = linkedNumber(query, "ply");
  if (ply === undefined || ply > moves.length) return {};

  const isMistake = moves[ply - 1]?.judgement;
  const view = VIEWS.find((view) => view === query.get("view"));
  return isMistake ? { ply, view } : { ply };
}

export const goTo = ({ ply, view }: ReviewPlace) => keepPlace({ ply, view });

export interface NextStop {
  label: string;
  place: ReviewPlace;
}

/** Where the main button leads: from the summary through the mistakes, and back. */
export function nextStop(review: Review, names: Names, { ply }: ReviewPlace): NextStop {
  // The mistakes of the reader's opponent count only if the game turned on them.
  function isWorthAStop({ judgement, mark }: ReviewedMove, index: number) {
    const isByOpponent = names[other(mark)] === null;
    return judgement && (!isByOpponent || review.turning_points.includes(index));
  }

  const mistake = review.moves.findIndex((move, index) => index >= (ply ?? 0) && isWorthAStop(move, index));
  if (mistake >= 0) {
    return { label: ply ? t("review-next-mistake") : t("review-first-mistake"), place: { ply: mistake + 1 } };
  }

  if (ply === undefined) return { label: t("review-step-through"), place: { ply: Math.min(review.moves.length, 1) } };
  return { label: t("review-summary"), place: {} };
}
