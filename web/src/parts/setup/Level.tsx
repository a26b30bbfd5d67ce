import type { Rules } from "../../backend/types";
import { t } from "../../i18n";
import { Slider } from "../../ui/Slider";
import { LEVELS, levelName, levelNumber, levelTitle } from "../game/terms";
import { levelFor } from "./setup";

const STRONGEST = LEVELS.length;

/** The computer's level, which is remembered for the next game. */
export function Level({ rules }: { rules: Rules }) {
  const choice = levelFor(rules);
  const level = choice.value;
  const isPerfect = rules === "classic" && level === STRONGEST;

  return (
    <div class="level x">
      <p>
        <b>{levelName(level)}</b>
        <span>{isPerfect ? t("setup-level-perfect") : t("setup-level-character", { level })}</span>
        <small>{levelNumber(level)}</small>
      </p>
      <Slider label={t("setup-level")} value={choice} min={1} max={STRONGEST} step={1} spoken={levelTitle(level)} />
    </div>
  );
}
