import type { Review, ReviewedMove } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { Commentary } from "../../parts/coach/Commentary";
import { markName } from "../../strings/board";
import { reviewText as text } from "../../strings/review";
import { Icon } from "../../ui/Icon";
import type { Names } from "./ReviewScreen";

const judgements = ["blunder", "mistake", "inaccuracy"] as const;

/** The round sign of a move's judgement, or the mover's mark if it has none. */
export function Sign({ move: { judgement, mark } }: { move: ReviewedMove }) {
  return (
    <span class={`badge ${judgement ?? "sound"}`} aria-hidden="true">
      {judgement ? text.signs[judgement] : <MarkIcon mark={mark} />}
    </span>
  );
}

/** The moves that the game turned on, and how often each side erred. */
export function Summary({ review, names, onStep }: { review: Review; names: Names; onStep: (ply: number) => void }) {
  const { moves, turning_points } = review;
  const turned = turning_points.length > 0;
  return (
    <Commentary
      badge={
        <span class="badge">
          <Icon name="chart" />
        </span>
      }
      title={turned ? text.turningPoints(turning_points.length) : text.steady}
      text={turned ? undefined : text.steadyDetail}
    >
      {turned && (
        <ol class="turning-points">
          {turning_points.map((index) => {
            const move = moves[index] as ReviewedMove;
            return (
              <li key={index}>
                <button type="button" onClick={() => onStep(index + 1)}>
                  <Sign move={move} />
                  <span>{text.turningPoint(names[move.mark], move)}</span>
                  <small>{text.swing(move)}</small>
                </button>
              </li>
            );
          })}
        </ol>
      )}
      <ul class="error-counts">
        {(["x", "o"] as const).map((mark) => (
          <li key={mark}>
            <MarkIcon mark={mark} />
            <span class="unseen">{markName(mark)}</span>
            {text.slips(
              judgements.map((kind) => [
                kind,
                moves.filter((move) => move.mark === mark && move.judgement === kind).length,
              ]),
            )}
          </li>
        ))}
      </ul>
    </Commentary>
  );
}
