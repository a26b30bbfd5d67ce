import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../backend/types";
import { t } from "../../i18n";
import { duration, timeLeft } from "../../parts/game/time";
import { useNow } from "../../parts/game/useNow";
import { keepTimePlayed, timePlayed } from "./timePlayed";

const TICK = 250;
/** After a longer gap between two ticks, the device was asleep. */
const LONGEST_TICK = 2000;

export const DaysLeft = ({ dueAt }: { dueAt: number }) => <span role="timer">{timeLeft(dueAt - useNow(60_000))}</span>;

/** The time played: it runs while the game is in play and in view. */
export function Timer({ game, tossing }: { game: Game; tossing: boolean }) {
  const [played, setPlayed] = useState(() => timePlayed(game));
  const isRunning = game.status === "playing" && !tossing;

  useEffect(() => {
    if (!isRunning) return;

    let lastTick = performance.now();
    const timer = setInterval(() => {
      const gap = Math.min(performance.now() - lastTick, LONGEST_TICK);
      lastTick = performance.now();
      if (!document.hidden) setPlayed((played) => played + gap);
    }, TICK);
    return () => clearInterval(timer);
  }, [isRunning]);

  const seconds = Math.floor(played / 1000);
  useEffect(() => keepTimePlayed(game, played), [seconds, game.moves.length]);

  return (
    <span role="timer" aria-label={t("status-timer")}>
      {duration(played)}
    </span>
  );
}
