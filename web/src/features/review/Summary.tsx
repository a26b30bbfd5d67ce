import type { Review } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { Commentary, IconBadge } from "../../parts/coach/Commentary";
import { JudgementBadge } from "./MoveComment";
import { errorCountsText, type Names, playedText, swingText } from "./text";

interface Props {
  review: Review;
  names: Names;
  onStep: (ply: number) => void;
}

/** The moves that the game turned on, and how often each side erred. */
export function Summary({ review, names, onStep }: Props) {
  const count = review.turning_points.length;
  const comment =
    count > 0
      ? { title: t("review-turning-points", { count }) }
      : { title: t("review-steady"), text: t("review-steady-detail") };

  return (
    <Commentary badge={<IconBadge icon="chart" />} {...comment}>
      {count > 0 && <TurningPoints review={review} names={names} onStep={onStep} />}
      <ul class="error-counts">
        {(["x", "o"] as const).map((mark) => (
          <li key={mark}>
            <MarkIcon mark={mark} />
            <span class="unseen">{markName(mark)}</span>
            {errorCountsText(review.moves.filter((move) => move.mark === mark))}
          </li>
        ))}
      </ul>
    </Commentary>
  );
}

function TurningPoints({ review, names, onStep }: Props) {
  function entry(index: number) {
    const move = review.moves[index];
    if (!move) return null;

    return (
      <li key={index}>
        <button type="button" onClick={() => onStep(index + 1)}>
          <JudgementBadge move={move} />
          <span>{playedText(names, move)}</span>
          <small>{swingText(move)}</small>
        </button>
      </li>
    );
  }

  return <ol class="turning-points">{review.turning_points.map(entry)}</ol>;
}
