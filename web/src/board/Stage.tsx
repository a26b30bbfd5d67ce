import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { rescueFocus } from "./focus";
import "./stage.css";

interface Props {
  /** What must be read with the board: above it on a phone, and at the top of the side column otherwise. */
  head: ComponentChildren;
  /** The board, and anything laid over it. */
  board: ComponentChildren;
  /** The rest: below the board on a phone, and down the side column otherwise. */
  children: ComponentChildren;
}

/** The layout of every screen that is built around one board, which it keeps whole and in view. */
export function Stage({ head, board, children }: Props) {
  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (screen.current) rescueFocus(screen.current);
  });

  return (
    <main ref={screen} class="stage" tabIndex={-1}>
      <div class="stage-head">{head}</div>
      <div class="stage-board">{board}</div>
      <div class="stage-side">{children}</div>
    </main>
  );
}
