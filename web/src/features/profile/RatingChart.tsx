import { useState } from "preact/hooks";
import type { RatingPoint } from "../../backend/types";
import { profileText as text } from "../../strings/community";
import "./chart.css";

const FIRST_RATING = 1500;
/** The server gives no more than this many, the latest. */
const MOST_POINTS = 1000;

/** A rating from its start to today, with a step for each game. */
export function RatingChart({ points }: { points: RatingPoint[] }) {
  const games = points.length;
  const [shown, show] = useState(games);
  const earned = points.map(({ rating }) => Math.round(rating));
  const complete = games < MOST_POINTS;
  const ratings = [complete ? FIRST_RATING : (earned[0] ?? FIRST_RATING), ...earned];
  const { low, high, ticks } = scale(Math.min(...ratings), Math.max(...ratings));
  const across = (game: number) => (100 * game) / games;
  const down = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = `M${ratings.map((rating, game) => `${across(game)} ${down(rating)}`).join(" ")}`;
  const rating = ratings[shown] ?? FIRST_RATING;
  const readout = text.point(rating, points[shown - 1]?.at ?? 0);
  const figures = {
    [text.rating]: earned.at(-1),
    [text.best]: Math.max(...earned),
    [text.ratedGames]: complete ? games : `${games}+`,
  };

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    show(Math.max(1, Math.min(games, Math.round((games * (clientX - left)) / width))));
  }

  return (
    <section class="card ratings">
      <dl>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="rating-chart" onPointerDown={point} onPointerMove={point} onPointerLeave={() => show(games)}>
        {ticks.map((tick) => (
          <small key={tick} style={{ top: `${down(tick)}%` }} aria-hidden="true">
            {tick}
          </small>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={`${line}V100H0z`} />
          <path d={line} />
        </svg>
        <i style={{ left: `${across(shown)}%`, top: `${down(rating)}%` }} />
        <input
          type="range"
          class="unseen"
          aria-label={text.chart}
          aria-valuetext={readout}
          min={1}
          max={games}
          value={shown}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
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
