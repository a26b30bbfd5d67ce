import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../browser/navigation";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";

/** Seconds in which to see how a game has ended. */
const RETURN_AFTER = 6;

/** After a tournament's game. One that has just ended leads back by itself, unless the player turns to something else. */
export function ToStandings({ tournament, isFresh }: { tournament: string; isFresh: boolean }) {
  const [seconds, setSeconds] = useState(isFresh ? RETURN_AFTER : null);
  const leave = () => navigate(`/tournament/${tournament}`, { replace: true });

  useEffect(() => {
    if (seconds === 0) return leave();
    if (seconds === null) return;

    const tick = () => setSeconds(document.querySelector("dialog[open]") ? null : seconds - 1);
    const timer = setTimeout(tick, 1000);
    return () => clearTimeout(timer);
  }, [seconds]);

  return (
    <Button primary label={t("sheet-standings", { seconds: 0 })} onClick={leave}>
      {t("sheet-standings", { seconds: seconds ?? 0 })}
    </Button>
  );
}
