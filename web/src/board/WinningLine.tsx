import { classes } from "../ui/classes";
import type { Frame } from "./frame";

/** The thin stroke runs past each end by this share of its length. */
const OVERSHOOT = 0.11;

/** A wide, faint stroke through the three places that won, and a thin one over it. */
export function WinningLine({ frame: { rules, line, marks, owners } }: { frame: Frame }) {
  if (!line) return null;

  const from = Math.min(...line);
  const to = Math.max(...line);
  const winner = rules === "classic" ? marks[from] : owners[from];
  return (
    <svg class={classes("winning-line", winner)} viewBox="0 0 3 3" aria-hidden="true">
      <path d={stroke(from, to, 0)} pathLength={1} />
      <path d={stroke(from, to, OVERSHOOT)} pathLength={1} />
    </svg>
  );
}

function stroke(from: number, to: number, overshoot: number): string {
  const start = middleOf(from);
  const end = middleOf(to);
  const dx = (end.x - start.x) * overshoot;
  const dy = (end.y - start.y) * overshoot;
  return `M${start.x - dx} ${start.y - dy} ${end.x + dx} ${end.y + dy}`;
}

function middleOf(place: number) {
  return { x: ((place - 1) % 3) + 0.5, y: Math.floor((place - 1) / 3) + 0.5 };
}
