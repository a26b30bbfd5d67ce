import type { Game, Mark } from "../../backend/types";
import type { Frame } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { Clock } from "../../parts/game/Clock";
import { boardsWon, isOnline, nameOf, profileOf, seatOrder, standingOf } from "../../parts/game/seats";
import { markName } from "../../strings/board";
import { seatText as text } from "../../strings/game";
import { classes } from "../../ui/classes";
import "./players.css";

interface Props {
  game: Game;
  frame: Frame;
}

export function Players({ game, frame }: Props) {
  return (
    <ul class={classes("players", game.clock && "timed")} aria-label={text.players}>
      {seatOrder(game).map((mark) => (
        <Player key={mark} game={game} frame={frame} mark={mark} />
      ))}
    </ul>
  );
}

function Player({ game, frame, mark }: Props & { mark: Mark }) {
  const seat = game.players[mark];
  if (!seat) return null;
  const live = isOnline(game) && game.status === "playing";
  const presence = seat.connected ? text.connected : text.away;
  const standing = live && !seat.connected ? text.away : standingOf(seat);
  const won = game.result === mark && !frame.turn;
  return (
    <li class={classes("card player", mark, frame.turn === mark && "to-move", won && "winner")}>
      <MarkIcon mark={mark} />
      <span class="unseen">{markName(mark)}</span>
      <span class="player-name">
        <bdi>{seat.account ? <a href={profileOf(seat.name)}>{seat.name}</a> : nameOf(game, mark)}</bdi>
        {live && (
          <i class={classes("presence", seat.connected && "here")} role="img" aria-label={presence} title={presence} />
        )}
      </span>
      <small class="player-facts">
        {standing && <span>{standing}</span>}
        {game.rules !== "classic" && <span>{text.boards(boardsWon(frame, mark))}</span>}
      </small>
      {game.clock ? (
        <Clock game={game} clock={game.clock} mark={mark} />
      ) : (
        <span class="player-wins">
          <strong key={game.tally[mark]}>{game.tally[mark]}</strong> <small>{text.wins(game.tally[mark])}</small>
        </span>
      )}
    </li>
  );
}
