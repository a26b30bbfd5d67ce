// A game as something to share.
import type { Game, Mark } from "../../backend/types";
import { frameOf, other, startFrame } from "../../board/frame";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { linkTo } from "../coach/links";
import { isOnline, levelOf, nameOf, ownMark, shortName } from "../game/seats";
import { rulesName } from "../game/terms";
import type { Shared } from "./shared";

/** Line breaks and other controls, and the marks that would turn the rest of a sentence around. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

/** A game's result, in words that are true for whoever reads them. */
export function sharedGame(game: Game): Shared {
  return {
    frame: frameOf(game),
    title: titleOf(game),
    subtitle: t("share-game-facts", { rules: rulesName(game.rules), moves: game.moves.length }),
    level: levelOf(game) ?? undefined,
    href: isOnline(game) ? `/game/${game.id}` : linkToReview(game),
  };
}

/** A link that carries the moves and the names, since the game may be on no server. */
function linkToReview(game: Game): string {
  const nameInLink = (mark: Mark) => (hasName(game, mark) ? nameOf(game, mark) : null);
  const { rules, first, moves } = game;
  const { marks, forced } = startFrame(game);

  const beganEmpty = Object.keys(marks).length === 0 && !forced;
  const start = beganEmpty ? { first } : { position: game.start };
  return linkTo("/review", { rules, ...start, moves }, { x: nameInLink("x"), o: nameInLink("o") });
}

function titleOf(game: Game): string {
  const { result } = game;
  const own = ownMark(game);

  if (result && own && !hasName(game, own)) {
    const opponent = nameInTitle(game, other(own));
    if (result === "draw") return t("share-i-drew", { opponent });
    return t(result === own ? "share-i-won" : "share-i-lost", { opponent });
  }

  const names = { x: nameInTitle(game, "x"), o: nameInTitle(game, "o") };
  if (!result) return t("share-game", names);
  if (result === "draw") return t("share-game-drawn", names);
  return t("share-game-won", { winner: names[result], loser: names[other(result)] });
}

/** "You" and "Player 1" mean nothing to someone else. */
function hasName({ players }: Game, mark: Mark): boolean {
  return Boolean(players[mark]?.named || players[mark]?.level);
}

function nameInTitle(game: Game, mark: Mark): string {
  return hasName(game, mark) ? shortName(game, mark).replace(CONTROLS, " ").trim() : markName(mark);
}
