import type { Puzzle } from "../../backend/types";
import { markName } from "../../board/words";
import { t } from "../../i18n";

/** The task in a few words. */
export const goalText = (puzzle: Puzzle) =>
  t("puzzle-goal", { kind: puzzle.kind, mark: markName(puzzle.scene.turn), moves: puzzle.moves });
