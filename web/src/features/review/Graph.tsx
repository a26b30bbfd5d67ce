import type { Review } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../strings/board";
import { coachText } from "../../strings/coach";
import { reviewText as text } from "../../strings/review";
import type { Names } from "./ReviewScreen";

interface Props {
  names: Names;
  /** Until there is one, the graph only holds its place. */
  review?: Review;
  ply?: number;
  onStep?: (ply: number) => void;
}

/** Each side's accuracy, beside the winning chances: X's hills rise from the middle, and O's hang below it. */
export function Graph({ names, review, ply = 0, onStep }: Props) {
  return (
    <div class="card graph">
      {(["x", "o"] as const).map((mark) => {
        const accuracy = review?.accuracy[mark];
        return (
          <p key={mark} class={`accuracy ${mark}`}>
            <MarkIcon mark={mark} />
            <span class="unseen">{markName(mark)}</span>
            <bdi>{text.name(names[mark], mark)}</bdi>
            <span>
              <b>{typeof accuracy === "number" ? coachText.percent(accuracy) : "–"}</b> <small>{text.accuracy}</small>
            </span>
          </p>
        );
      })}
      {review && onStep ? <Chances review={review} ply={ply} onStep={onStep} /> : <div class="chances" />}
    </div>
  );
}

function Chances({ review: { chances, moves }, ply, onStep }: Required<Omit<Props, "names">>) {
  const across = (ply: number) => (100 * ply) / Math.max(moves.length, 1);
  const down = (ply: number) => 100 - (chances[ply] ?? 50);
  const spot = (ply: number) => ({ left: `${across(ply)}%`, top: `${down(ply)}%` });
  const line = `M${chances.map((_, ply) => `${across(ply)} ${down(ply)}`).join(" ")}`;

  function point({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons) onStep(Math.max(0, Math.min(moves.length, Math.round((moves.length * (clientX - left)) / width))));
  }

  return (
    <div class="chances" onPointerDown={point} onPointerMove={point}>
      <small aria-hidden="true">{text.chances}</small>
      {["x", "o"].map((mark) => (
        <svg key={mark} class={mark} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={`${line}V50H0z`} />
          <path d={line} />
        </svg>
      ))}
      <span style={{ left: spot(ply).left }} />
      {moves.map(({ move, judgement }, at) => judgement && <i key={move} class={judgement} style={spot(at + 1)} />)}
      <input
        type="range"
        class="unseen"
        aria-label={text.chances}
        aria-valuetext={text.chancesAt(ply, chances[ply] ?? 50)}
        min={0}
        max={moves.length}
        value={ply}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
