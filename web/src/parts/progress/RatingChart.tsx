import { useState } from "preact/hooks";
import type { RatingPoint } from "../../backend/types";
import { t } from "../../i18n";
import { ratingFigure } from "../game/seats";
import "./chart.css";

const FIRST_RATING = 1500;
/** The API gives no more than this many, the latest. */
const MOST_POINTS = 1000;

interface Props {
  /** What the rating was earned at. */
  kind: "games" | "puzzles";
  points: RatingPoint[];
  isProvisional?: boolean;
}

/** A rating from its start to today, with a step for each game or puzzle. */
export function RatingChart({ kind, points, isProvisional = false }: Props) {
  const steps = points.length;
  const [shown, setShown] = useState(steps);
  const isComplete = steps < MOST_POINTS;
  const earned = points.map(({ rating }) => Math.round(rating));
  // A puzzle rating may go on from one that an earlier release kept, so its start is not known.
  const start = isComplete && kind === "games" ? FIRST_RATING : (earned[0] ?? FIRST_RATING);
  const ratings = [start, ...earned];

  // Both coordinates are percentages of the chart.
  const { low, high, ticks } = scale(Math.min(...ratings), Math.max(...ratings));
  const xOf = (step: number) => (100 * step) / steps;
  const yOf = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = `M${ratings.map((rating, step) => `${xOf(step)} ${yOf(rating)}`).join(" ")}`;

  const rating = ratings[shown] ?? FIRST_RATING;
  const readout = t("profile-chart-point", { rating: String(rating), date: new Date(points[shown - 1]?.at ?? 0) });
  const figures = [
    { label: t("profile-rating"), figure: ratingFigure(earned.at(-1) ?? start, isProvisional) },
    { label: t("profile-best"), figure: ratingFigure(Math.max(...earned), isProvisional) },
    { label: t(`profile-rated-${kind}`), figure: isComplete ? steps : t("profile-at-least", { count: steps }) },
  ];

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const nearest = Math.round((steps * (clientX - left)) / width);
    setShown(Math.max(1, Math.min(steps, nearest)));
  }

  return (
    <section class="card ratings">
      <dl>
        {figures.map(({ label, figure }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div
        class="rating-chart"
        dir="ltr"
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setShown(steps)}
      >
        {ticks.map((tick) => (
          <small key={tick} style={{ top: `${yOf(tick)}%` }} aria-hidden="true">
            {tick}
          </small>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={`${line}V100H0z`} />
          <path d={line} />
        </svg>
        <i style={{ left: `${xOf(shown)}%`, top: `${yOf(rating)}%` }} />
        <input
          type="range"
          class="unseen"
          aria-label={t(`profile-chart-${kind}`)}
          aria-valuetext={readout}
          min={1}
          max={steps}
          value={shown}
          onInput={(event) => setShown(event.currentTarget.valueAsNumber)}
        />
      </div>
      <small>{readout}</small>
    </section>
  );
}

/** A few round numbers that enclose two ratings. */
function scale(least: number, most: number) {
  const step = [25, 50, 100, 200].find((step) => most - least <= 3 * step) ?? 500;
  const low = step * Math.floor((least - 1) / step);
  const high = step * Math.ceil((most + 1) / step);
  return { low, high, ticks: Array.from({ length: (high - low) / step + 1 }, (_, at) => low + at * step) };
}
