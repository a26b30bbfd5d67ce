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
const STEP_LENGTHS = { toss: 1100, verdict: 1300 };
type Step = keyof typeof STEP_LENGTHS;

/** Acts out what chance decided: the marks are dealt while the coin flies. A tap lands it, and the next one begins. */
export function Toss({ game, onEnd }: { game: Game; onEnd: () => void }) {
  const [step, setStep] = useState<Step>(reducedMotion() ? "verdict" : "toss");
  const cover = useRef<HTMLButtonElement>(null);
  const isFlying = step === "toss" && game.tossed.first;
  const goOn = () => (step === "toss" ? setStep("verdict") : onEnd());

  useEffect(() => {
    if (isFlying) playEffect("toss");

    const timer = setTimeout(goOn, STEP_LENGTHS[step]);
    return () => clearTimeout(timer);
  }, [step]);

  // With the focus here, Enter does what a tap does.
  useLayoutEffect(() => cover.current?.focus({ preventScroll: true }), []);

  return (
    <button ref={cover} type="button" class="toss" data-step={step} onClick={goOn}>
      <span class={classes("coin", isFlying && "tossed")}>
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

function captionOf(game: Game, step: Step): string {
  if (step === "verdict") return t("toss-first", subject(who(game, game.first)));

  const [mark] = seatOrder(game);
  return game.tossed.mark ? t("toss-dealt", { ...subject(who(game, mark)), mark: markName(mark) }) : "";
}
