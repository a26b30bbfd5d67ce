import type { Tone } from "../../board/Board";
import "./coach-text.css";

const MOVE = /\b([1-9]-[1-9])\b/;

/** A sentence whose moves stand out, each in the colour that its cell has on the board. */
export function CoachText({ text, cellTones }: { text: string; cellTones?: Record<string, Tone> }) {
  return text.split(MOVE).map((part, index) => {
    if (!MOVE.test(part)) return part;

    return (
      <b key={index} class="move-name" data-tone={cellTones?.[part]}>
        {part}
      </b>
    );
  });
}
