import type { Outcome } from "./types";

/** A cross, a ring, or the two bars of a draw. */
export function MarkIcon({ mark }: { mark: Outcome }) {
  return (
    <svg class={`mark ${mark}`} viewBox="0 0 100 100" aria-hidden="true">
      {strokes[mark].map((stroke) => (
        <path key={stroke} d={stroke} pathLength={1} />
      ))}
    </svg>
  );
}

const strokes = {
  x: ["M18 18 82 82", "M82 18 18 82"],
  o: ["M50 14a36 36 0 0 0 0 72 36 36 0 0 0 0-72"],
  draw: ["M22 36h56", "M22 64h56"],
};
