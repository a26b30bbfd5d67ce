// Chooses the review's messages.
import type { Evaluation, Game, Judgement, Mark, ReviewedMove, Scene, Voice } from "../../backend/types";
import { markName } from "../../board/words";
import { listOf, t } from "../../i18n";
import { percentText } from "../../parts/coach/text";
import { subject, type Who } from "../../parts/game/seats";
import { ending } from "../../parts/game/sentences";

/** The annotation symbols of chess. */
export const SYMBOLS: Record<Judgement, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const WORST_FIRST = ["blunder", "mistake", "inaccuracy"] as const;

export const whoIs = (voice: Voice, mark: Mark): Who => (mark === voice.you ? null : (voice[mark] ?? markName(mark)));

/** Whether a mark's moves are the reader's to learn from. If the reader is neither player, both marks' are. */
export const isOwnMark = ({ you }: Voice, mark: Mark) => !you || you === mark;

/** A name to stand beside its mark, which "X" alone would only repeat. */
export function nameBesideMark(voice: Voice, mark: Mark): string {
  const name = whoIs(voice, mark);
  return name === markName(mark) ? t(`review-unnamed-${mark}`) : (name ?? t("review-you"));
}

/** Who won, and for a game that ended before its last move, how. */
export function outcomeText({ result, history }: Scene, stored: Game | undefined, voice: Voice): string {
  if (result === "draw" || stored?.result === "draw") return t("result-draw");
  if (result) return t("review-won", subject(whoIs(voice, result)));
  return (stored && ending(stored)) ?? t("review-end", { plies: history.length });
}

/** The title for a move with no judgement. */
export function verdictText({ move, best }: ReviewedMove): string {
  return move === best ? t("review-best-move") : t("review-no-blame");
}

/** What a mistake cost. Other moves have no such text. */
export function swingText({ before, after, judgement }: ReviewedMove): string | undefined {
  if (!judgement) return undefined;
  return t("review-swing", { before: evaluationText(before), after: evaluationText(after) });
}

function evaluationText({ proof, chances }: Evaluation): string {
  return proof ? t("review-proven", { proof }) : percentText(chances);
}

/** What to say of a move that needs no explanation. */
export function soundMoveText(voice: Voice, { move, mark, after }: ReviewedMove): string {
  const prospects = { proof: after.proof ?? "none", percent: Math.round(after.chances) };
  return t("review-sound-move", { ...subject(whoIs(voice, mark)), move, ...prospects });
}

/** How many of one player's moves were blunders, mistakes and inaccuracies. */
export function errorCountsText(moves: readonly ReviewedMove[]): string {
  const counts = WORST_FIRST.flatMap((judgement) => {
    const count = moves.filter((move) => move.judgement === judgement).length;
    return count > 0 ? [t(`review-count-${judgement}`, { count })] : [];
  });

  return counts.length > 0 ? listOf(counts) : t("review-no-mistakes");
}

/** Whether the move at this index could be played in any open board, because the one before it pointed to a finished one. */
export const wasFreeMove = ({ rules, history }: Scene, index: number) =>
  rules !== "classic" && history[index - 1]?.sends === null;
