import type { ReviewedMove } from "../../backend/types";
import { type Tone, toned } from "../../board/Board";
import { MarkIcon } from "../../board/MarkIcon";
import { t } from "../../i18n";
import { Commentary } from "../../parts/coach/Commentary";
import { Icon } from "../../ui/Icon";
import { LINES, type LineName } from "./place";
import { type Names, SYMBOLS, soundMoveText, swingText, verdictText } from "./text";

export const LINE_TONES: Record<LineName, Tone> = { consequence: "bad", better: "good" };
const JUDGEMENT_TONES = { inaccuracy: "hint", mistake: "bad", blunder: "bad" } as const;

/** The colours of a mistake's cell and of the better move's. */
export const mistakeTones = ({ move, best }: ReviewedMove) => ({ ...toned("bad", [move]), ...toned("good", [best]) });

interface Props {
  move: ReviewedMove;
  names: Names;
  shownLine: LineName | undefined;
  onShow: (line: LineName | undefined) => void;
}

/** What the coach says of one move. A mistake has a button for each of its lines. */
export function MoveComment({ move, names, shownLine, onShow }: Props) {
  const comment = {
    badge: <JudgementBadge move={move} />,
    title: verdictText(move),
    text: move.explanation ?? soundMoveText(names, move),
  };
  if (!move.judgement) return <Commentary {...comment} />;

  const lineButtons = LINES.map((line) => (
    <button
      key={line}
      type="button"
      class="chip"
      data-tone={LINE_TONES[line]}
      aria-pressed={line === shownLine}
      onClick={() => onShow(line === shownLine ? undefined : line)}
    >
      <Icon name="run" />
      {t(`review-show-${line}`)}
    </button>
  ));

  return (
    <Commentary
      {...comment}
      tone={JUDGEMENT_TONES[move.judgement]}
      aside={swingText(move)}
      cellTones={mistakeTones(move)}
      actions={lineButtons}
    />
  );
}

/** The symbol of a move's judgement, or the mover's mark if it has none. */
export function JudgementBadge({ move: { judgement, mark } }: { move: ReviewedMove }) {
  return (
    <span class={`badge ${judgement ?? "sound"}`} aria-hidden="true">
      {judgement ? SYMBOLS[judgement] : <MarkIcon mark={mark} />}
    </span>
  );
}
