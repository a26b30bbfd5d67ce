// What a game is played under, in words: its rules, its clock and the computer's level.
import type { Game, Rules, TimeControl } from "../../backend/types";
import { isolated, t } from "../../i18n";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const rulesName = (rules: Rules) => t("terms-rules-name", { rules });
export const rulesSummary = (rules: Rules) => t("terms-rules-summary", { rules });

export const levelName = (level: number) => t("terms-level-name", { level });
export const levelNumber = (level: number) => t("terms-level-number", { level });
export const levelTitle = (level: number) => t("terms-level-title", { level });
export const levelHabit = (level: number) => t("terms-level-habit", { level });

/** Minutes, and the seconds added by each move: "5+3". */
export function timeControl({ seconds, increment = 0 }: TimeControl): string {
  const minutes = Number((seconds / 60).toFixed(2));
  return isolated(`${minutes}+${increment}`);
}

interface Terms extends Pick<Game, "rules" | "days"> {
  clock: TimeControl | null;
  rated?: boolean;
}

/** "Ultimate · 5+3 · rated". */
export function terms({ rules, clock, days, rated }: Terms): string {
  const facts = [
    rulesName(rules),
    clock && timeControl(clock),
    days && t("terms-days", { days }),
    rated && t("terms-rated"),
  ];
  return facts.filter(Boolean).join(" · ");
}
