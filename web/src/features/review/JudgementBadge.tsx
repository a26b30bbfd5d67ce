import type { ReviewedMove } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { t } from "../../i18n";
import { SYMBOLS } from "./text";

/** The symbol of a move's judgement, or the mover's mark if it has none. */
export function JudgementBadge({ move: { judgement, mark } }: { move: ReviewedMove }) {
  if (!judgement) {
    return (
      <span class="badge sound">
        <MarkIcon mark={mark} />
      </span>
    );
  }

  const name = t("review-judgement", { judgement });
  return (
    <span class={`badge ${judgement}`} dir="ltr" role="img" aria-label={name} title={name}>
      {SYMBOLS[judgement]}
    </span>
  );
}
