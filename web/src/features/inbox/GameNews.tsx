import { useEffect } from "preact/hooks";
import { sendCommand } from "../../backend/games";
import type { Brief } from "../../backend/types";
import { useTitleCue } from "../../browser/title";
import { t, tRich } from "../../i18n";
import { useSecondsUntil } from "../../parts/game/useNow";
import { playEffect } from "../../sound";
import { Button } from "../../ui/Button";
import { Callout, Dismiss } from "./Callout";
import type { News } from "./news";

/** Calls the player to a game: in view, by a sound, and in the tab's title. */
export function GameNews({ news: { kind, game, deadline }, onDismiss }: { news: News; onDismiss: () => void }) {
  const opponent = game.opponent ?? "";
  const name = <bdi>{opponent}</bdi>;
  const seconds = useSecondsUntil(deadline?.at);

  useTitleCue(t("inbox-title", { kind, name: opponent }));
  useEffect(() => playEffect("turn"), []);

  function detail() {
    if (deadline) return t(`inbox-due-${deadline.of}`, { seconds });
    return kind === "friend" ? t("inbox-begun") : tRich("inbox-against", { name });
  }

  return (
    <Callout href={`/game/${game.id}`} title={tRich("inbox-title", { kind, name })} detail={detail()} isCall>
      <Dismiss onClick={onDismiss} />
    </Callout>
  );
}

/** A search goes on from any screen, so the way to put this away is to cancel it. */
export function Seeking({ game }: { game: Brief }) {
  return (
    <Callout href={`/game/${game.id}`} title={t("inbox-seeking")} detail={t("inbox-seeking-detail")}>
      <Button label={t("inbox-cancel-seek")} onClick={() => sendCommand(game.id, "cancel")}>
        {t("shell-cancel")}
      </Button>
    </Callout>
  );
}
