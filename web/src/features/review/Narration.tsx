import { useEffect, useRef } from "preact/hooks";
import type { Mark } from "../../backend/types";
import { other } from "../../board/frame";
import { reducedMotion } from "../../browser/settings";
import type { Playback } from "../../parts/coach/usePlayback";
import { classes } from "../../ui/classes";
import "./narration.css";

interface Props {
  /** One for each move of the line. */
  sentences: readonly string[];
  /** Who makes the first. */
  mover: Mark;
  playback: Playback;
}

/** The moves of a line in words, numbered as on the board. A tap on one stops the board there. */
export function Narration({ sentences, mover, playback: { count, stopAt } }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Without motion the board jumps to the end of the line, and the list is read from its start.
    if (!reducedMotion()) list.current?.children[count - 1]?.scrollIntoView({ block: "nearest" });
  }, [count]);

  return (
    <ol ref={list} class="narration" data-repeats>
      {sentences.map((sentence, index) => (
        <li key={index} class={classes(index % 2 === 0 ? mover : other(mover))}>
          <button type="button" aria-current={index + 1 === count && "step"} onClick={() => stopAt(index + 1)}>
            <b>{index + 1}</b> {sentence}
          </button>
        </li>
      ))}
    </ol>
  );
}
