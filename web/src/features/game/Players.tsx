import { useState } from "preact/hooks";
import type { Game, Mark } from "../../backend/types";
import type { Frame } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { t, tRich } from "../../i18n";
import { Clock } from "../../parts/game/Clock";
import { boardsWon, isOnline, nameOf, profileOf, seatOrder, standingOf } from "../../parts/game/seats";
import { Face } from "../../parts/player/Face";
import { classes } from "../../ui/classes";
import { Link } from "../../ui/Link";
import { NamesDialog } from "./NamesDialog";
import type { GameProps } from "./session";
import "./players.css";

interface Props {
  game: Game;
  frame: Frame;
  /** During a cut the page cannot know who is connected. */
  isCut: boolean;
}

export function Players({ session, ...props }: Props & GameProps) {
  const { game } = props;
  const [renamed, setRenamed] = useState<Mark | null>(null);
  const mayRename = !isOnline(game) && game.status === "playing";

  return (
    <>
      <ul class={classes("players", game.clock && "timed")} aria-label={t("seat-list")}>
        {seatOrder(game).map((mark) => (
          <PlayerCard
            key={mark}
            {...props}
            mark={mark}
            onRename={mayRename && game.you.includes(mark) ? () => setRenamed(mark) : undefined}
          />
        ))}
      </ul>
      {mayRename && renamed && (
        <NamesDialog session={session} game={game} mark={renamed} onClose={() => setRenamed(null)} />
      )}
    </>
  );
}

function PlayerCard({ game, frame, isCut, mark, onRename }: Props & { mark: Mark; onRename?: () => void }) {
  const seat = game.players[mark];
  if (!seat) return null;

  const showsPresence = isOnline(game) && game.status === "playing" && !isCut;
  const standing = standingOf(game, mark, showsPresence && !seat.connected ? t("seat-away") : undefined);
  const hasWon = game.result === mark && !frame.turn;

  return (
    <li class={classes("card player", mark, frame.turn === mark && "to-move", hasWon && "winner")}>
      <span class="player-picture">
        {seat.level && <Face level={seat.level} />}
        <MarkIcon mark={mark} />
      </span>
      <span class="unseen">{markName(mark)}</span>
      <span class="player-name">
        <bdi>
          {seat.account && !onRename ? <Link href={profileOf(seat.name)}>{seat.name}</Link> : nameOf(game, mark)}
        </bdi>
        {showsPresence && <Presence connected={seat.connected} />}
      </span>
      <small class={classes("player-facts", seat.rating_change !== null && "long")}>
        {standing && <span>{standing}</span>}
        {game.rules !== "classic" && <span>{t("seat-boards", { count: boardsWon(frame, mark) })}</span>}
      </small>
      {game.clock && <Clock game={game} clock={game.clock} mark={mark} />}
      {!game.tournament && <Wins count={game.tally[mark]} />}
      {onRename && (
        <button
          type="button"
          class="rename"
          title={t("series-names")}
          aria-label={t("series-names")}
          onClick={onRename}
        />
      )}
    </li>
  );
}

function Presence({ connected }: { connected: boolean }) {
  const label = t(connected ? "seat-connected" : "seat-away");
  return <i class={classes("presence", connected && "here")} role="img" aria-label={label} title={label} />;
}

function Wins({ count }: { count: number }) {
  // A new key makes a new element, which plays its animation.
  const figure = <strong key={count}>{count}</strong>;
  return <span class="player-wins">{tRich("seat-wins", { count, figure })}</span>;
}
