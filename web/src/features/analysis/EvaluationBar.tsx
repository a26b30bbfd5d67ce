import { useRef } from "preact/hooks";
import type { Evaluation, Mark, Outcome } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { t } from "../../i18n";
import { percentText } from "../../parts/coach/text";

const FINAL_CHANCES_OF_X = { x: 100, draw: 50, o: 0 };

interface Props {
  turn: Mark | null;
  /** The position's value to the side to move. */
  value?: Evaluation;
  result?: Outcome | null;
}

/** The two sides' winning chances. It keeps its last reading until there is a new one. */
export function EvaluationBar(props: Props) {
  const reading = useRef(FINAL_CHANCES_OF_X.draw);
  reading.current = chancesOfX(props) ?? reading.current;
  const x = reading.current;
  const o = 100 - x;

  return (
    <div class="evaluation-bar" dir="ltr" role="img" aria-label={t("analysis-chances", { x, o })}>
      <MarkIcon mark="x" />
      <b class="x">{percentText(x)}</b>
      <div class="meter x" style={{ "--filled": x / 100 }} />
      <b class="o">{percentText(o)}</b>
      <MarkIcon mark="o" />
    </div>
  );
}

function chancesOfX({ turn, value, result }: Props): number | undefined {
  if (result) return FINAL_CHANCES_OF_X[result];
  if (!value) return undefined;
  return Math.round(turn === "x" ? value.chances : 100 - value.chances);
}
