import { useEffect, useRef } from "preact/hooks";
import { acceptOffer, dismissOffer } from "../../backend/games";
import type { Game, Offer } from "../../backend/types";
import { other } from "../../board/frame";
import { useIsNew } from "../../browser/useIsNew";
import { t } from "../../i18n";
import { ownMark, shortName } from "../../parts/game/seats";
import { Button } from "../../ui/Button";
import { notify } from "../../ui/notice";
import { Banner } from "./Banner";
import type { GameProps } from "./session";

/** An answer names the version on screen, so the server applies it to no later offer. */
export function OfferBanner({ session, game, offer: { kind, by } }: GameProps & { offer: Offer }) {
  const isNew = useIsNew();
  const accept = () => session.send((id) => acceptOffer(id, game.version));
  const dismiss = () => session.send((id) => dismissOffer(id, game.version));

  if (game.you.includes(by)) {
    return (
      <Banner sentence={t("prompt-own-offer", { kind })}>
        <Button onClick={dismiss}>{t("prompt-withdraw")}</Button>
      </Banner>
    );
  }
  return (
    <Banner sentence={t("prompt-their-offer", { kind, name: shortName(game, by) })}>
      <Button disabled={isNew} onClick={dismiss}>
        {t("prompt-decline")}
      </Button>
      <Button primary disabled={isNew} onClick={accept}>
        {t("prompt-accept")}
      </Button>
    </Banner>
  );
}

/** Tells the player when their offer is declined, by word or by a move. */
export function useDeclinedNotice(game: Game) {
  const versionOnOpening = useRef(game.version);
  const declined = game.declined?.by === ownMark(game) ? game.declined : null;

  useEffect(() => {
    if (!declined || game.version === versionOnOpening.current) return;
    notify(t("prompt-declined", { kind: declined.kind, name: shortName(game, other(declined.by)) }));
  }, [declined?.kind]);
}
