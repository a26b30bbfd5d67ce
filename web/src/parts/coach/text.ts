import type { Outcome } from "../../backend/types";
import { t } from "../../i18n";

export const percentText = (percent: number) => t("coach-percent", { percent });

/** How a game ended, if it has. */
export const resultText = (result: Outcome | null | undefined) => (result ? t("coach-result", { result }) : undefined);
