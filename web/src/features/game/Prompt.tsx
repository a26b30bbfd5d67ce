import { useState } from "preact/hooks";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { isSeated, ownMark, shortName } from "../../parts/game/seats";
import { useSecondsUntil } from "../../parts/game/useNow";
import { Button } from "../../ui/Button";
import { Banner, CountdownBanner } from "./Banner";
import { CutBanner } from "./CutBanner";
import { OfferBanner, useDeclinedNotice } from "./OfferBanner";
import type { GameProps } from "./session";

/** The one thing that most needs the player's attention. Neither the board nor a button moves when it comes. */
export function Prompt({ session, game }: GameProps) {
  const [playingOn, setPlayingOn] = useState(false);
  useDeclinedNotice(game);

  if (session.isCut.value) return <CutBanner session={session} game={session.shown.value ?? game} />;
  if (!isSeated(game)) return null;
  const isAsked = game.offer && game.offer.by !== ownMark(game);
  if (game.claim_at && ownMark(game) === other(game.turn) && !isAsked) {
    return <ClaimBanner session={session} game={game} claimAt={game.claim_at} />;
  }
  if (game.offer) {
    return <OfferBanner key={game.offer.by + game.offer.kind} session={session} game={game} offer={game.offer} />;
  }
  // The last move ends the game as quickly as the button would.
  const isLastMove = game.options.length === 1 && game.options[0]?.ends;
  if (!game.dead || game.status !== "playing" || playingOn || isLastMove) return null;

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
  const seconds = useSecondsUntil(claimAt);
  const name = shortName(game, game.turn);

  if (seconds > 0) {
    return <CountdownBanner sentence={t("prompt-away", { name })}>{t("prompt-claim-in", { seconds })}</CountdownBanner>;
  }
  return (
    <Banner sentence={t("prompt-left", { name })}>
      <Button primary onClick={() => session.post("claim")}>
        {t("prompt-claim")}
      </Button>
    </Banner>
  );
}
