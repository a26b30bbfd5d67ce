import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { dismissOffer } from "../../backend/games";
import { other } from "../../board/frame";
import { ownMark, shortName } from "../../parts/game/seats";
import { useNow } from "../../parts/game/useNow";
import { promptText as text } from "../../strings/game";
import { Button } from "../../ui/Button";
import type { AtTable } from "./Play";

/** The one thing that most needs the player's attention. It floats, so nothing moves when it comes. */
export function Prompt({ table, game }: AtTable) {
  const [playingOn, setPlayingOn] = useState(false);
  const now = useNow(game.claim_at ? 250 : null);
  const { offer, claim_at } = game;

  if (!table.connected.value) return <Banner sentence={text.reconnecting} />;
  if (game.you.length === 0) return null;

  if (claim_at && ownMark(game) === other(game.turn)) {
    const name = shortName(game, game.turn);
    if (now < claim_at)
      return <Banner sentence={text.gone(name)} aside={text.claimIn(Math.ceil((claim_at - now) / 1000))} />;
    return (
      <Banner sentence={text.left(name)}>
        <Button primary onClick={() => table.post("claim")}>
          {text.claim}
        </Button>
      </Banner>
    );
  }

  if (offer) {
    const mine = game.you.includes(offer.by);
    return (
      <Banner sentence={mine ? text.offering[offer.kind] : text.offered[offer.kind](shortName(game, offer.by))}>
        <Button onClick={() => table.command(dismissOffer)}>{mine ? text.withdraw : text.decline}</Button>
        {!mine && (
          <Button primary onClick={() => table.post(offer.kind)}>
            {text.accept}
          </Button>
        )}
      </Banner>
    );
  }

  if (!game.dead || game.status !== "playing" || playingOn) return null;
  return (
    <Banner sentence={text.dead}>
      <Button onClick={() => setPlayingOn(true)}>{text.playOn}</Button>
      <Button primary onClick={() => table.post("draw")}>
        {text.endDrawn}
      </Button>
    </Banner>
  );
}

function Banner({ sentence, aside, children }: { sentence: string; aside?: string; children?: ComponentChildren }) {
  return (
    <div class="prompt">
      <p role="alert">{sentence}</p>
      {aside && <span>{aside}</span>}
      {children}
    </div>
  );
}
