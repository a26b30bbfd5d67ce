import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../backend/types";
import { other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { reducedMotion } from "../../browser/settings";
import { seatOrder, shortName, who } from "../../parts/game/seats";
import { playEffect } from "../../sound";
import { markName } from "../../strings/board";
import { tossText as text } from "../../strings/game";
import { classes } from "../../ui/classes";
import "./toss.css";

/** The steps, and for how many milliseconds each lasts. The coin's sound lands after one second. */
const lengths = { deal: 1100, toss: 1000, verdict: 1300 };
type Step = keyof typeof lengths;

/** Acts out what chance decided: first the marks, then the coin. A click skips it. */
export function Toss({ game, onEnd }: { game: Game; onEnd: () => void }) {
  const [step, setStep] = useState<Step>(reducedMotion() ? "verdict" : game.tossed.mark ? "deal" : "toss");
  const [near] = seatOrder(game);
  const cover = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (step === "toss") playEffect("toss");
    const next = step === "deal" && game.tossed.first ? "toss" : "verdict";
    const timer = setTimeout(() => (step === "verdict" ? onEnd() : setStep(next)), lengths[step]);
    return () => clearTimeout(timer);
  }, [step]);

  // A keyboard's focus comes here, where Enter skips, and goes on to the board.
  useLayoutEffect(() => {
    const element = cover.current;
    const stage = element?.parentElement;
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.matches(":focus-visible"))
        queueMicrotask(() => stage?.querySelector<HTMLElement>('.cell[tabindex="0"]')?.focus());
    };
  }, []);

  return (
    <button ref={cover} type="button" class="toss" data-step={step} onClick={onEnd}>
      <span class={classes("coin", game.tossed.first && step !== "deal" && "tossed")}>
        {[game.first, other(game.first)].map((mark) => (
          <span key={mark} class={mark}>
            <MarkIcon mark={mark} />
          </span>
        ))}
      </span>
      <strong>
        {{ deal: text.dealt(who(game, near), near), toss: "", verdict: text.first(who(game, game.first)) }[step]}
      </strong>
      <span class={classes("hands", game.tossed.mark && "dealt")}>
        {seatOrder(game).map((mark) => (
          <span key={mark} class={classes("card", mark, step === "verdict" && mark === game.first && "to-move")}>
            <MarkIcon mark={mark} />
            <bdi>{shortName(game, mark)}</bdi>
            <span class="unseen">{markName(mark)}</span>
          </span>
        ))}
      </span>
      <small>{text.skip}</small>
    </button>
  );
}
