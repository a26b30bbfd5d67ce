import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../backend/types";
import { other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { reducedMotion } from "../../browser/settings";
import { t } from "../../i18n";
import { seatOrder, shortName, subject, who } from "../../parts/game/seats";
import { playEffect } from "../../sound";
import { classes } from "../../ui/classes";
import "./toss.css";

/** For how many milliseconds each step lasts. The coin's sound lands after one second. */
const STEP_LENGTHS = { deal: 1100, toss: 1000, verdict: 1300 };
type Step = keyof typeof STEP_LENGTHS;

/** Acts out what chance decided: first the marks, then the coin. A click skips it. */
export function Toss({ game, onEnd }: { game: Game; onEnd: () => void }) {
  const [step, setStep] = useState(() => firstStep(game));
  const cover = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (step === "toss") playEffect("toss");

    const next = step === "deal" && game.tossed.first ? "toss" : "verdict";
    const timer = setTimeout(() => (step === "verdict" ? onEnd() : setStep(next)), STEP_LENGTHS[step]);
    return () => clearTimeout(timer);
  }, [step]);

  // With the focus here, Enter skips.
  useLayoutEffect(() => cover.current?.focus({ preventScroll: true }), []);

  return (
    <button ref={cover} type="button" class="toss" data-step={step} onClick={onEnd}>
      <span class={classes("coin", game.tossed.first && step !== "deal" && "tossed")}>
        {[game.first, other(game.first)].map((mark) => (
          <span key={mark} class={mark}>
            <MarkIcon mark={mark} />
          </span>
        ))}
      </span>
      <strong>{captionOf(game, step)}</strong>
      <span class={classes("hands", game.tossed.mark && "dealt")}>
        {seatOrder(game).map((mark) => (
          <span key={mark} class={classes("card", mark, step === "verdict" && mark === game.first && "to-move")}>
            <MarkIcon mark={mark} />
            <bdi>{shortName(game, mark)}</bdi>
            <span class="unseen">{markName(mark)}</span>
          </span>
        ))}
      </span>
      <small>{t("toss-skip")}</small>
    </button>
  );
}

function firstStep(game: Game): Step {
  if (reducedMotion()) return "verdict";
  return game.tossed.mark ? "deal" : "toss";
}

function captionOf(game: Game, step: Step): string {
  const [mark] = seatOrder(game);
  if (step === "deal") return t("toss-dealt", { ...subject(who(game, mark)), mark: markName(mark) });
  if (step === "verdict") return t("toss-first", subject(who(game, game.first)));
  return "";
}
