// Chooses the analysis board's messages.
import type { Analysis, Evaluation } from "../../backend/types";
import { t } from "../../i18n";
import { percentText } from "../../parts/coach/text";

/** A win or a loss can be proven before its number of moves is known. */
export function valueText({ proof, moves, chances }: Evaluation): string {
  if (!proof) return percentText(chances);
  return moves ? t("analysis-proven-in", { proof, moves }) : t("analysis-proven", { proof });
}

/** A value that is short enough for a cell. */
export function cellValueText(value: Evaluation): string {
  const { proof, moves } = value;
  return proof && moves ? t("analysis-proven-in-short", { proof, moves }) : valueText(value);
}

/** How far the engine has looked. */
export function depthText({ depth, lines }: Analysis, isThinking: boolean): string {
  if (lines.length === 0) return t("analysis-no-moves");
  if (lines.every(({ value }) => value.proof)) return t("analysis-all-proven");
  return isThinking ? t("analysis-depth-so-far", { depth }) : t("analysis-depth", { depth });
}

/** A move as a record numbers it: "3. 5-1", or "3… 1-4" for the second player's. `ply` counts from 1. */
export function numbered(ply: number, move: string): string {
  const separator = ply % 2 === 1 ? "." : "…";
  return `${Math.ceil(ply / 2)}${separator} ${move}`;
}
