import { placeName } from "../../board/words";
import "./coach-text.css";

const MOVE = /\b([1-9]-[1-9])\b/;

interface Props {
  text: string;
  /** The board that is highlighted, by number. */
  highlighted?: number;
}

/** A sentence in which the names of moves stand out, and that of a highlighted board looks as the board does. */
export function CoachText({ text, highlighted }: Props) {
  const place = highlighted ? placeName(highlighted) : undefined;

  return text.split(MOVE).map((part, index) => {
    if (!MOVE.test(part)) return place ? withMarked(part, place) : part;

    return (
      <b key={index} class="move-name" dir="ltr">
        {part}
      </b>
    );
  });
}

function withMarked(text: string, words: string) {
  const marked = <mark class="board-name">{words}</mark>;
  return text.split(words).map((part, index) => [index > 0 && marked, part]);
}
