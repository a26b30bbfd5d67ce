import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Analysis, Effect, Evaluation, Mark, Outcome } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { analysisText as text } from "../../strings/analysis";
import { coachText } from "../../strings/coach";

const PLACES = [0, 1, 2];
const AT_THE_END = { x: 100, draw: 50, o: 0 };

/** The two sides' winning chances. It keeps its last reading until there is a new one. */
export function Balance({ turn, value, result }: { turn: Mark | null; value?: Evaluation; result?: Outcome | null }) {
  const reading = useRef(50);
  if (result) reading.current = AT_THE_END[result];
  else if (value) reading.current = Math.round(turn === "x" ? value.chances : 100 - value.chances);
  const x = reading.current;
  return (
    <div class="evaluation-bar" role="img" aria-label={text.balance(x)}>
      <MarkIcon mark="x" />
      <b class="x">{coachText.percent(x)}</b>
      <div class="meter x" style={{ "--filled": x / 100 }} />
      <b class="o">{coachText.percent(100 - x)}</b>
      <MarkIcon mark="o" />
    </div>
  );
}

interface Props {
  /** Whether the engine thinks. */
  on: Signal<boolean>;
  lines: Analysis["lines"];
  options: readonly Effect[];
  /** How far the engine has looked, or why it has not. */
  state: string | undefined;
  onPoint: (option: Effect | undefined) => void;
  onPlay: (option: Effect) => void;
}

/** The engine's three best lines. A click plays a line's first move. */
export function BestLines({ on, lines, options, state, onPoint, onPlay }: Props) {
  return (
    <section class="card best-lines" aria-label={text.bestLines}>
      <div class="best-lines-head">
        <h2>{text.bestLines}</h2>
        <small>{state}</small>
        <input
          type="checkbox"
          class="switch"
          aria-label={text.engine}
          checked={on.value}
          onChange={(event) => (on.value = event.currentTarget.checked)}
        />
      </div>
      {on.value && (
        <div class="scrolling">
          <ol>
            {PLACES.map((place) => {
              const line = lines[place];
              const option = options.find(({ move }) => move === line?.moves[0]);
              return (
                <li key={place}>
                  {line && (
                    <button
                      type="button"
                      onClick={() => option && onPlay(option)}
                      onPointerEnter={() => onPoint(option)}
                      onPointerLeave={() => onPoint(undefined)}
                    >
                      <span class={`evaluation ${line.value.proof ?? ""}`}>{text.value(line.value)}</span>{" "}
                      <b>{line.moves[0]}</b> <span>{line.moves.slice(1).join(" ")}</span>
                    </button>
                  )}
                </li>
              );
            })}
          </ol>
          <small>{lines.some(({ value }) => value.moves) ? text.legendProven : text.legend}</small>
        </div>
      )}
    </section>
  );
}
