import { useEffect } from "preact/hooks";
import type { Game, Mark } from "../../backend/types";
import { t } from "../../i18n";
import { playEffect } from "../../sound";
import { classes } from "../../ui/classes";
import { isOnline, isSeated, subject, who } from "./seats";
import { clockFace } from "./time";
import { useNow } from "./useNow";

const LOW_TIME = 10_000;

/** One player's time. This only counts down from the last word on it. */
export function Clock({ game, clock, mark }: { game: Game; clock: NonNullable<Game["clock"]>; mark: Mark }) {
  // A clock on someone else's device runs only while they look, so a spectator sees it as of the last move.
  const isKnownToRun = game.turn === mark && (isOnline(game) || isSeated(game));
  const since = isKnownToRun ? clock.running_since : null;
  const now = useNow(since === null ? null : 100);
  const spent = since === null ? 0 : Math.max(0, now - since);
  const left = Math.max(0, clock[mark] - spent);
  const low = left < LOW_TIME;

  useEffect(() => {
    if (low && since !== null && game.you.includes(mark)) playEffect("lowTime");
  }, [low]);

  return (
    <span
      class={classes("clock", since !== null && "running", low && "low")}
      role="timer"
      aria-label={t("seat-clock", subject(who(game, mark)))}
    >
      {clockFace(left, low)}
    </span>
  );
}
