import type { CellArrow, Rules } from "../../backend/types";
import { beside, distance, middleOfCell, type Point, pathOf, towards } from "../../board/geometry";
import { t } from "../../i18n";

/** In hundredths of the board's width. */
const RING_RADIUS = { ultimate: 4.5, classic: 13.5 };
const TAIL_GAP = 2.6;
const TIP_GAP = 1.8;
const HEAD_LENGTH = 3.2;
const HEAD_WIDTH = 0.6;

/** The arrows and rings that a person has drawn between cells. */
export function DrawnArrows({ rules, arrows }: { rules: Rules; arrows: CellArrow[] }) {
  const description = arrows.map(({ from, to }) =>
    from === to ? t("analysis-ring", { cell: from }) : t("analysis-arrow", { from, to }),
  );

  return (
    <svg class="arrows drawn" viewBox="0 0 100 100" role="img" aria-label={description.join(" ")}>
      {arrows.map(({ from, to }) => {
        const [start, end] = [middleOfCell(rules, from), middleOfCell(rules, to)];
        const radius = rules === "classic" ? RING_RADIUS.classic : RING_RADIUS.ultimate;

        return (
          <g key={`${from} ${to}`}>
            {from === to ? <circle cx={start.x} cy={start.y} r={radius} /> : <Arrow start={start} end={end} />}
          </g>
        );
      })}
    </svg>
  );
}

function Arrow({ start, end }: { start: Point; end: Point }) {
  const tip = towards(start, end, distance(start, end) - TIP_GAP);
  const neck = towards(tip, start, HEAD_LENGTH);
  const shaft = `M${pathOf(towards(start, end, TAIL_GAP), neck)}`;
  const head = `M${pathOf(tip, beside(neck, tip, HEAD_WIDTH), beside(neck, tip, -HEAD_WIDTH))}z`;

  return (
    <>
      <path class="halo" d={shaft + head} />
      <path d={shaft} />
      <path class="head" d={head} />
    </>
  );
}
