import type { Effect, Game, Mark, Rules } from "../../backend/types";
import { boardOf, frameOf, other } from "../../board/frame";
import { resultText, statusText as text, type Who } from "../../strings/game";
import { boardsWon, ownMark, shortName, who } from "./seats";

/** Whose turn it is and where, or who won. */
export function headline(game: Game): string {
  if (game.status === "over") {
    if (!game.result) return resultText.aborted;
    if (game.result === "draw") return resultText.draw;
    const lost = ownMark(game) === other(game.result);
    return lost ? resultText.lost(shortName(game, game.result)) : resultText.wins(who(game, game.result));
  }
  if (game.players[game.turn]?.level) return text.thinking(shortName(game, game.turn));
  const mover = who(game, game.turn);
  return game.rules === "classic" ? text.toMove(mover) : text.toMoveIn(mover, frameOf(game).forced);
}

/** What the last of the first `ply` moves did. */
export function lastMove(game: Game, ply = game.history.length): string {
  const effect = game.history[ply - 1];
  if (!effect) return text.opening(who(game, game.first), game.first);
  const { move, decides } = effect;
  const mover = who(game, ply % 2 ? game.first : other(game.first));
  return decides && game.rules !== "classic"
    ? text.decided(mover, move, boardOf(move), decides)
    : text.played(mover, move);
}

/** How a finished game ended. */
export function ending(game: Game): string | undefined {
  if (!game.reason) return undefined;
  const boards = (["x", "o"] as Mark[]).map((mark) => boardsWon(frameOf(game), mark));
  return resultText.how(game, who(game, game.result === "x" ? "o" : "x"), boards)[game.reason];
}

/** What a legal move would do to the opponent. */
export function outlook(rules: Rules, opponent: Who, { move, sends, ends }: Effect): string | undefined {
  if (rules === "classic") return undefined;
  if (ends) return text.ends(move);
  return sends ? text.sends(move, opponent, sends) : text.frees(move, opponent);
}
