import type { Game } from "../../backend/types";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { isOnline, ownMark, shortName, who } from "../../parts/game/seats";
import { actionText as text } from "../../strings/game";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import type { AtTable } from "./Play";
import type { Hinting } from "./useHint";

interface Props extends AtTable {
  hint: Hinting;
}

/** One row of buttons, in the same place throughout a game. */
export function Actions(props: Props) {
  const playing = props.game.status === "playing" && props.game.you.length > 0;
  return <div class="buttons actions">{playing ? <During {...props} /> : <After {...props} />}</div>;
}

function hasMoved(game: Game): boolean {
  return game.moves.length > (game.you.includes(game.first) ? 0 : 1);
}

function During({ table, game, hint }: Props) {
  const online = isOnline(game);
  const offering = game.offer !== null && game.you.includes(game.offer.by);

  async function forfeit() {
    const loser = ownMark(game) ?? game.turn;
    if (await confirm(text.askForfeit(who(game, loser), shortName(game, other(loser))))) await table.post("forfeit");
  }

  async function newGame() {
    if (game.moves.length === 0 || (await confirm(text.askNewGame))) await table.post("rematch");
  }

  return (
    <>
      {!online && (
        <Button disabled={!hint.available} onClick={hint.ask}>
          {text.hint}
        </Button>
      )}
      <Button disabled={!hasMoved(game) || offering} onClick={() => table.post("takeback")}>
        {text.takeBack}
      </Button>
      {online && (
        <Button disabled={game.moves.length < 2 || offering} onClick={() => table.post("draw")}>
          {text.draw}
        </Button>
      )}
      {online && game.moves.length < 2 ? (
        <Button onClick={() => table.post("abort")}>{text.abort}</Button>
      ) : (
        <Button onClick={forfeit}>{text.forfeit}</Button>
      )}
      {!online && <Button onClick={newGame}>{text.newGame}</Button>}
    </>
  );
}

function After({ table, game }: AtTable) {
  const seated = game.you.length > 0;
  return (
    <>
      <a class="button" href="/">
        {seated ? text.setup : t("shell-to-start")}
      </a>
      {game.status === "over" && game.moves.length > 0 && (
        <a class="button" href={`/review/${game.id}`}>
          {text.review}
        </a>
      )}
      {game.next ? (
        <a class="button primary" href={`/game/${game.next}`}>
          {text.nextGame}
        </a>
      ) : (
        seated && (
          <Button
            primary
            disabled={game.offer !== null && game.you.includes(game.offer.by)}
            onClick={() => table.post("rematch")}
          >
            {isOnline(game) ? text.rematch : text.playAgain}
          </Button>
        )
      )}
    </>
  );
}
