import type { Mark, Review, Voice } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { percentText } from "../../parts/coach/text";
import { nameBesideMark } from "./text";

const EVEN_CHANCES = 50;

interface ChancesProps {
  review: Review;
  ply: number;
  onStep: (ply: number) => void;
}

/** Each side's accuracy, beside the winning chances. */
export function Graph({ voice, ...chances }: { voice: Voice } & ChancesProps) {
  const { accuracy } = chances.review;

  return (
    <div class="card graph">
      <Accuracy mark="x" voice={voice} percent={accuracy.x} />
      <Accuracy mark="o" voice={voice} percent={accuracy.o} />
      <Chances {...chances} />
    </div>
  );
}

function Accuracy({ mark, voice, percent }: { mark: Mark; voice: Voice; percent: number | null }) {
  return (
    <p class={`accuracy ${mark}`}>
      <MarkIcon mark={mark} />
      <span class="unseen">{markName(mark)}</span>
      <bdi>{nameBesideMark(voice, mark)}</bdi>
      <span>
        <b>{percent === null ? "–" : percentText(percent)}</b> <small>{t("review-accuracy")}</small>
      </span>
    </p>
  );
}

/** X's hills rise from the middle, and O's hang below it. Coordinates are percentages of the graph's size. */
export function Chances({ review: { chances, moves }, ply, onStep }: ChancesProps) {
  const chancesOfX = (ply: number) => chances[ply] ?? EVEN_CHANCES;
  const left = (ply: number) => (100 * ply) / Math.max(moves.length, 1);
  const top = (ply: number) => 100 - chancesOfX(ply);

  const points = chances.map((_, ply) => `${left(ply)} ${top(ply)}`);
  const curve = `M${points.join(" ")}`;
  const area = `${curve}V${EVEN_CHANCES}H0z`;
  const percentOfX = Math.round(chancesOfX(ply));

  const mistakeDots = moves.map(({ move, judgement }, index) => {
    const position = { left: `${left(index + 1)}%`, top: `${top(index + 1)}%` };
    return judgement && <i key={move} class={judgement} style={position} />;
  });

  function drag({ buttons, clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    if (!buttons) return;

    const box = currentTarget.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (clientX - box.left) / box.width));
    onStep(Math.round(share * moves.length));
  }

  return (
    <div class="chances" dir="ltr" onPointerDown={drag} onPointerMove={drag}>
      <small aria-hidden="true">{t("review-chances")}</small>
      {["x", "o"].map((mark) => (
        <svg key={mark} class={mark} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={area} />
          <path d={curve} />
        </svg>
      ))}
      <span style={{ left: `${left(ply)}%` }} />
      {mistakeDots}
      <input
        type="range"
        class="unseen"
        aria-label={t("review-chances")}
        aria-valuetext={t("review-chances-at", { ply, x: percentOfX, o: 100 - percentOfX })}
        min={0}
        max={moves.length}
        value={ply}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
