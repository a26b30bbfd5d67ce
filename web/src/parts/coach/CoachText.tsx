import type { Tone } from "../../board/Board";
import { placeName } from "../../board/words";
import "./coach-text.css";

const MOVE = /\b([1-9]-[1-9])\b/;

interface Props {
  text: string;
  /** The cells that the board points out, whose names take the same colours. */
  cellTones?: Record<string, Tone>;
  /** The same for a board, by number. */
  highlighted?: number;
}

/** A sentence in which the names of moves, and of a highlighted board, look as they do on the board. */
export function CoachText({ text, cellTones, highlighted }: Props) {
  const place = highlighted ? placeName(highlighted) : undefined;

  return text.split(MOVE).map((part, index) => {
    if (!MOVE.test(part)) return place ? withMarked(part, place) : part;

    return (
      <b key={index} class="move-name" dir="ltr" data-tone={cellTones?.[part]}>
        {part}
      </b>
    );
  });
}

function withMarked(text: string, words: string) {
  const marked = <mark class="board-name">{words}</mark>;
  return text.split(words).map((part, index) => [index > 0 && marked, part]);
}
