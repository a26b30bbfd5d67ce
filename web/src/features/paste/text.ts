// Chooses the messages about what was pasted.
import type { Paste, Pasted } from "../../backend/types";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { rulesName } from "../../parts/game/terms";

/** A game with no moves is a position. */
export const hasMoves = ({ study }: Pasted) => Boolean(study.moves?.length);

export function foundTitle({ games, refused }: Paste, file: string | undefined): string {
  if (games.length === 0) {
    return refused.every(({ game }) => game) ? t("paste-found-links", { count: refused.length }) : failureTitle(file);
  }

  const kind = games.some(hasMoves) ? "games" : "positions";
  const count = games.length;
  return file ? t(`paste-found-${kind}-in-file`, { count, file }) : t(`paste-found-${kind}`, { count });
}

export function failureTitle(file: string | undefined): string {
  return file ? t("paste-file-failed", { file }) : t("paste-text-failed");
}

export function gameTitle(game: Pasted): string {
  const { x, o } = game;
  if (x || o) return t("game-title", { first: x ?? markName("x"), second: o ?? markName("o") });
  return hasMoves(game) ? t("paste-game") : t("paste-position");
}

/** "Ultimate · 41 moves · X won". */
export function factsText({ study: { rules = "standard", moves = [] }, result }: Pasted): string {
  const facts = [rulesName(rules)];
  if (moves.length > 0) facts.push(t("paste-moves", { count: moves.length }));
  if (result) facts.push(t("paste-result", { result }));

  return facts.join(" · ");
}
