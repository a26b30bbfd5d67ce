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
