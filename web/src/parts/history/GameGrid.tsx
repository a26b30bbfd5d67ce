import type { Game, Mark } from "../../backend/types";
import { Board } from "../../board/Board";
import { frameOf } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { t, tRich } from "../../i18n";
import { classes } from "../../ui/classes";
import { Link } from "../../ui/Link";
import { isSeated, nameOf, seatOrder, standingOf } from "../game/seats";
import { headline } from "../game/sentences";
import { terms } from "../game/terms";
import "./history.css";

/** A card for each game, which is a link to it. */
export function GameGrid({ games }: { games: Game[] }) {
  return (
    <ul class="game-list">
      {games.map((game) => (
        <li key={game.id}>
          <GameCard game={game} />
        </li>
      ))}
    </ul>
  );
}

function GameCard({ game }: { game: Game }) {
  const resumable = game.status !== "over" && isSeated(game);
  const date = <time>{t("history-date", { date: new Date(game.created_at) })}</time>;

  return (
    <Link class="card" href={`/game/${game.id}`}>
      <div aria-hidden="true">
        <Board frame={frameOf(game)} />
      </div>
      <div class="game-facts">
        {seatOrder(game).map((mark) => (
          <SeatLine key={mark} game={game} mark={mark} />
        ))}
        <div class="game-outcome">
          <span class={game.result ?? undefined}>{outcome(game)}</span>
          {!game.challenge_declined && (
            <span class={classes("game-verb", resumable && "resumable")}>
              {resumable ? t("history-resume") : t("history-replay")}
            </span>
          )}
        </div>
        <small>{tRich("history-terms-and-date", { terms: terms(game), date })}</small>
      </div>
    </Link>
  );
}

function SeatLine({ game, mark }: { game: Game; mark: Mark }) {
  return (
    <p>
      <MarkIcon mark={mark} />
      <bdi>{nameOf(game, mark)}</bdi> <small>{standingOf(game, mark)}</small>
    </p>
  );
}

function outcome(game: Game): string {
  if (game.status === "waiting") return t("history-waiting");
  if (game.status === "playing") return t("history-playing", { moves: game.moves.length });
  return headline(game);
}
