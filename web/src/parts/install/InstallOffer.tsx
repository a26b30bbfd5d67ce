import type { Game } from "../../backend/types";
import { isBoolean, shared } from "../../browser/stored";
import { t } from "../../i18n";
import { IconButton } from "../../ui/Icon";
import { isSeated } from "../game/seats";
import { InstallRow } from "./InstallRow";
import { canInstall } from "./installing";

const isDismissed = shared("installDismissed", false, isBoolean);

/** Offers to install the page, to someone who has just played a game to its end. */
export function InstallOffer({ game }: { game: Game }) {
  const hasPlayed = game.status === "over" && isSeated(game);
  if (!hasPlayed || isDismissed.value || !canInstall()) return null;

  return (
    <section class="card install-offer" aria-label={t("install-title")}>
      <InstallRow>
        <IconButton icon="close" label={t("install-dismiss")} onClick={() => (isDismissed.value = true)} />
      </InstallRow>
    </section>
  );
}
