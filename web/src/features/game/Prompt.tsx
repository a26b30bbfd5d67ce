import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { dismissOffer } from "../../backend/games";
import type { Offer } from "../../backend/types";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { isSeated, ownMark, shortName } from "../../parts/game/seats";
import { useNow } from "../../parts/game/useNow";
import { Button } from "../../ui/Button";
import type { GameProps } from "./session";
import "./prompt.css";

/** The one thing that most needs the player's attention. Neither the board nor a button moves when it comes. */
export function Prompt({ session, game }: GameProps) {
  const [playingOn, setPlayingOn] = useState(false);

  if (!session.connected.value) return <Banner sentence={t("prompt-reconnecting")} />;
  if (!isSeated(game)) return null;
  if (game.claim_at && ownMark(game) === other(game.turn)) {
    return <ClaimBanner session={session} game={game} claimAt={game.claim_at} />;
  }
  if (game.offer) return <OfferBanner session={session} game={game} offer={game.offer} />;
  if (!game.dead || game.status !== "playing" || playingOn) return null;

  return (
    <Banner sentence={t("prompt-dead")}>
      <Button onClick={() => setPlayingOn(true)}>{t("prompt-play-on")}</Button>
      <Button primary onClick={() => session.post("draw")}>
        {t("prompt-call-draw")}
      </Button>
    </Banner>
  );
}

function ClaimBanner({ session, game, claimAt }: GameProps & { claimAt: number }) {
  const seconds = Math.ceil((claimAt - useNow(250)) / 1000);
  const name = shortName(game, game.turn);

  if (seconds > 0) {
    return (
      <Banner sentence={t("prompt-away", { name })}>
        <span>{t("prompt-claim-in", { seconds })}</span>
      </Banner>
    );
  }
  return (
    <Banner sentence={t("prompt-left", { name })}>
      <Button primary onClick={() => session.post("claim")}>
        {t("prompt-claim")}
      </Button>
    </Banner>
  );
}

function OfferBanner({ session, game, offer: { kind, by } }: GameProps & { offer: Offer }) {
  const dismiss = () => session.send(dismissOffer);

  if (game.you.includes(by)) {
    return (
      <Banner sentence={t("prompt-own-offer", { kind })}>
        <Button onClick={dismiss}>{t("prompt-withdraw")}</Button>
      </Banner>
    );
  }
  return (
    <Banner sentence={t("prompt-their-offer", { kind, name: shortName(game, by) })}>
      <Button onClick={dismiss}>{t("prompt-decline")}</Button>
      <Button primary onClick={() => session.post(kind)}>
        {t("prompt-accept")}
      </Button>
    </Banner>
  );
}

function Banner({ sentence, children }: { sentence: string; children?: ComponentChildren }) {
  return (
    <div class="prompt">
      <p role="alert">{sentence}</p>
      {children}
    </div>
  );
}
