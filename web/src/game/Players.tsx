import type { Game, Mark } from "../api/types";
import type { Frame } from "../board/frame";
import { MarkIcon } from "../board/MarkIcon";
import { classes } from "../controls/classes";
import { markName } from "../strings/board";
import { seatText as text } from "../strings/game";
import { levelNumber } from "../strings/terms";
import { Clock } from "./Clock";
import { boardsWon, isOnline, nameOf, seatOrder } from "./seats";

interface Props {
  game: Game;
  frame: Frame;
}

export function Players({ game, frame }: Props) {
  return (
    <ul class="players" aria-label={text.players}>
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
  const standing = [
    live && !seat.connected && text.away,
    seat.level && levelNumber(seat.level),
    seat.bot && text.bot,
    seat.rating !== null && text.rating(seat.rating, seat.rating_change),
  ].filter(Boolean);
  return (
    <li
      class={classes(
        "card player",
        mark,
        frame.turn === mark && "to-move",
        game.result === mark && !frame.turn && "winner",
      )}
    >
      <span class="player-mark">
        <MarkIcon mark={mark} />
        <span class="unseen">{markName(mark)}</span>
        {live && (
          <i
            class={classes("presence", seat.connected && "here")}
            role="img"
            aria-label={seat.connected ? text.connected : text.away}
            title={seat.connected ? text.connected : text.away}
          />
        )}
      </span>
      <span class="player-name">
        <bdi>
          {seat.account ? <a href={`/player/${encodeURIComponent(seat.name)}`}>{seat.name}</a> : nameOf(game, mark)}
        </bdi>
        <small>
          {standing.length > 0 && <span>{standing.join(" · ")}</span>}
          {game.rules !== "classic" && <span>{text.boards(boardsWon(frame, mark))}</span>}
        </small>
      </span>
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
