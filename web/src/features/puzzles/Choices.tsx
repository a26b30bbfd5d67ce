import type { PuzzleKind, Theme } from "../../backend/types";
import { navigate } from "../../browser/navigation";
import { oneOf, stored } from "../../browser/stored";
import { t } from "../../i18n";
import { isDailySolved } from "../../parts/progress/daily";
import { useLocalDay } from "../../parts/progress/useLocalDay";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Select } from "../../ui/Select";

const KINDS = ["win", "draw", "safe-move", "strong-move"] as const;
const THEMES = [
  "finish",
  "free-move",
  "sacrifice",
  "double-threat",
  "no-safe-move",
  "quiet-move",
  "board-count",
] as const;
const CHOICES = ["any", ...KINDS, ...THEMES] as const;

const choice = stored("puzzleTheme", "any", oneOf(CHOICES));

/** The puzzles that the player has asked for. */
export function chosenPuzzles(): { kinds: readonly PuzzleKind[]; theme?: Theme } {
  const kind = KINDS.find((kind) => kind === choice.value);
  const theme = THEMES.find((theme) => theme === choice.value);
  return { kinds: kind ? [kind] : KINDS, theme };
}

export const hasChosen = () => choice.value !== "any";

export const openNextPuzzle = () => navigate("/puzzles");

/** Which puzzles come next, and the other ways to play. */
export function Choices() {
  const isDayDone = isDailySolved(useLocalDay());

  return (
    <div class="card rows puzzle-choices">
      <Select
        label={t("puzzle-theme")}
        value={choice.value}
        values={CHOICES}
        name={(name) => t(`puzzle-theme-${name}`)}
        onChange={(chosen) => {
          choice.value = chosen;
          openNextPuzzle();
        }}
      />
      <Link
        class="row"
        href="/puzzles/daily"
        aria-label={isDayDone ? t("puzzle-daily-link-done") : undefined}
        data-tone={isDayDone ? "good" : undefined}
      >
        <Icon name={isDayDone ? "check" : "calendar"} />
        <span>{t("puzzle-daily-link")}</span>
        <Icon name="next" />
      </Link>
      <Link class="row" href="/puzzles/streak">
        <Icon name="up" />
        <span>{t("puzzle-streak")}</span>
        <Icon name="next" />
      </Link>
    </div>
  );
}
