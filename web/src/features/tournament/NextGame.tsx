import { useEffect, useState } from "preact/hooks";
import { getGame } from "../../backend/games";
import type { Game, Mark } from "../../backend/types";
import { other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { navigate } from "../../browser/navigation";
import { t } from "../../i18n";
import { nameOf, ownMark } from "../../parts/game/seats";
import { headline } from "../../parts/game/sentences";
import { Button } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";

/** Long enough to read whom one plays. */
const OPEN_AFTER = 2500;

/** A player who comes back from one of these to see the standings is left to. */
const opened = new Set<string>();

/** Says whom the reader plays, and then opens the game. The two screens share one step of the history. */
export function NextGame({ id }: { id: string }) {
  const game = useLoad(() => getGame(id), [id]).answer;
  const mark = game && ownMark(game);
  const [isNew] = useState(!opened.has(id));
  const opensByItself = isNew && game?.status === "playing";

  function open() {
    opened.add(id);
    navigate(`/game/${id}`, { replace: true });
  }

  useEffect(() => {
    if (!opensByItself) return;
    const timer = setTimeout(open, OPEN_AFTER);
    return () => clearTimeout(timer);
  }, [opensByItself]);

  return (
    <section class="card stack panel next-step next-game unprinted">
      {game && mark && (
        <div role="alert">
          <MarkIcon mark={mark} />
          <h2>{t("step-you-play", { name: nameOf(game, other(mark)) })}</h2>
          <p class="soft">{whoMoves(game, mark)}</p>
        </div>
      )}
      <Button primary onClick={open}>
        {t(isNew ? "step-play" : "step-back-to-game")}
      </Button>
    </section>
  );
}

function whoMoves(game: Game, mark: Mark): string {
  if (game.moves.length > 0) return headline(game);
  return t(mark === game.first ? "step-you-begin" : "step-they-begin");
}
