import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { classes } from "../ui/classes";
import { IconButton } from "../ui/Icon";
import { useInView } from "../ui/useInView";
import { other } from "./frame";
import type { Effect, Mark } from "./types";
import "./moves.css";

interface Props {
  history: readonly Effect[];
  first: Mark;
  /** How many of the moves the board shows. */
  ply: number;
  onStep: (ply: number) => void;
  /** What follows the move at an index, such as a judgement. */
  note?: (index: number) => ComponentChildren;
  /** More tools, beside those that step. */
  children?: ComponentChildren;
}

/** The moves, to step through by click or by the left and right arrow keys. A column, or a strip on a phone. */
export function MoveList({ history, first, ply, onStep, note, children }: Props) {
  const currentIndex = Math.max(ply - 1, 0);
  const current = useInView(ply);
  const atStart = ply === 0;
  const atEnd = ply === history.length;

  useLayoutEffect(() => {
    function step(event: KeyboardEvent) {
      const typing = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (typing || event.defaultPrevented || event.altKey || event.metaKey) return;

      if (event.key === "ArrowLeft" && !atStart) onStep(ply - 1);
      if (event.key === "ArrowRight" && !atEnd) onStep(ply + 1);
    }

    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  });

  return (
    <section class="card moves" dir="ltr" aria-label={t("moves-title")}>
      {history.length === 0 ? (
        <p dir="auto">{t("moves-none")}</p>
      ) : (
        <ol>
          {history.map(({ move, decides }, index) => (
            <li key={move} ref={index === currentIndex ? current : undefined} class={index % 2 ? other(first) : first}>
              <button
                type="button"
                class={classes(decides && decides !== "draw" && "decisive")}
                tabIndex={index === currentIndex ? 0 : -1}
                aria-current={index === ply - 1 ? "step" : undefined}
                onClick={() => onStep(index + 1)}
              >
                {move}
                {note?.(index)}
              </button>
            </li>
          ))}
        </ol>
      )}
      <div class="moves-tools">
        <div class="moves-steps" data-repeats>
          <IconButton icon="first" label={t("moves-first")} disabled={atStart} onClick={() => onStep(0)} />
          <IconButton icon="previous" label={t("moves-previous")} disabled={atStart} onClick={() => onStep(ply - 1)} />
          <IconButton icon="next" label={t("moves-next")} disabled={atEnd} onClick={() => onStep(ply + 1)} />
          <IconButton icon="last" label={t("moves-last")} disabled={atEnd} onClick={() => onStep(history.length)} />
        </div>
        {children}
      </div>
    </section>
  );
}
