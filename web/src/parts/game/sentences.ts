import type { Effect, Game, Rules } from "../../backend/types";
import { boardOf, type Frame, frameOf, other } from "../../board/frame";
import { markName, placeName } from "../../board/words";
import { t } from "../../i18n";
import { boardsWon, isComputer, moverAt, ownMark, shortName, subject, type Who, who } from "./seats";

/** Whose turn it is and where, or who won. */
export function headline(game: Game): string {
  if (game.status === "over") return resultSentence(game);
  if (isComputer(game, game.turn)) return t("status-thinking", { name: shortName(game, game.turn) });
  return turnSentence(frameOf(game), who(game, game.turn));
}

/** Whose turn it is, and where. */
export function turnSentence({ rules, forced }: Pick<Frame, "rules" | "forced">, mover: Who): string {
  if (rules === "classic") return t("status-to-move", subject(mover));
  if (forced) return t("status-to-move-in", { ...subject(mover), place: placeName(forced) });
  return t("status-to-move-anywhere", subject(mover));
}

function resultSentence(game: Game): string {
  const { result } = game;
  if (!result) return t(game.challenge_declined ? "result-declined" : "result-aborted");
  if (result === "draw") return t("result-draw");
  if (ownMark(game) === other(result)) return t("result-lost", { name: shortName(game, result) });
  if (ownMark(game) && isComputer(game, other(result)))
    return t("result-beat", { name: shortName(game, other(result)) });
  return t("result-won", subject(who(game, result)));
}

/** What the last of the first `ply` moves did. */
export function lastMove(game: Game, ply = game.history.length): string {
  const effect = game.history[ply - 1];
  if (!effect) return t("status-opening", { ...subject(who(game, game.first)), mark: markName(game.first) });

  const { move, decides } = effect;
  const mover = subject(who(game, moverAt(game, ply - 1)));
  if (!decides || game.rules === "classic") return t("status-played", { ...mover, move });

  const place = placeName(boardOf(move));
  return t(decides === "draw" ? "status-filled-board" : "status-won-board", { ...mover, move, place });
}

/** How a finished game ended. */
export function ending(game: Game): string | undefined {
  const { reason, result, rules } = game;
  switch (reason) {
    case null:
      return undefined;
    case "line":
    case "full":
      return t(`ending-${reason}`, { rules });
    case "forfeit":
    case "time":
    case "left": {
      const neverCame = reason === "left" && game.moves.length < 2;
      return t(neverCame ? "ending-missed" : `ending-${reason}`, subject(who(game, result === "x" ? "o" : "x")));
    }
    case "boards": {
      const frame = frameOf(game);
      const boards = [boardsWon(frame, "x"), boardsWon(frame, "o")];
      return t("ending-boards", { most: Math.max(...boards), fewest: Math.min(...boards) });
    }
    default:
      return t(`ending-${reason}`);
  }
}

/** What a legal move would do to the opponent. */
export function outlook(rules: Rules, opponent: Who, { move, sends, ends }: Effect): string | undefined {
  if (rules === "classic") return undefined;
  if (ends) return t("status-ends", { move });
  if (sends) return t("status-sends", { ...subject(opponent), move, place: placeName(sends) });
  return t("status-frees", { ...subject(opponent), move });
}
