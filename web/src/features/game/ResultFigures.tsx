import type { Game } from "../../backend/types";
import { frameOf } from "../../board/frame";
import { t } from "../../i18n";
import { boardsWon, seatOrder } from "../../parts/game/seats";
import { STARS } from "../../parts/player/opponents";
import { StarIcon } from "../../parts/player/Stars";
import { type Win, winIn } from "../../parts/player/wins";
import { useStars } from "./useStars";

/** The score of the series, in the order of the players' cards. Beside it stand a win's stars, or else the game's figures. */
export function ResultFigures({ game }: { game: Game }) {
  const [first, second] = seatOrder(game);
  const win = winIn(game);

  return (
    <ul class="figures">
      {!game.tournament && (
        <li>
          <b>{t("sheet-score", { first: game.tally[first], second: game.tally[second] })}</b> {t("series-title")}
        </li>
      )}
      {win ? <StarFigures game={game} win={win} /> : <GameFigures game={game} />}
    </ul>
  );
}

function StarFigures({ game, win }: { game: Game; win: Win }) {
  const earned = useStars(game, win);

  return STARS.map((star) => (
    <li key={star}>
      <span role="img" aria-label={t(earned.includes(star) ? "sheet-star-earned" : "sheet-star-open")}>
        <StarIcon isEarned={earned.includes(star)} />
      </span>
      {t("sheet-star", { star })}
    </li>
  ));
}

function GameFigures({ game }: { game: Game }) {
  const [first, second] = seatOrder(game);
  const frame = frameOf(game);
  const boards = { first: boardsWon(frame, first), second: boardsWon(frame, second) };

  return (
    <>
      {game.rules !== "classic" && (
        <li>
          <b>{t("sheet-score", boards)}</b> {t("sheet-boards")}
        </li>
      )}
      <li>
        <b>{game.moves.length}</b> {t("sheet-moves", { count: game.moves.length })}
      </li>
    </>
  );
}
