import type { Analysis, Effect } from "../../backend/types";
import { isBoolean, stored } from "../../browser/stored";
import { t } from "../../i18n";
import { classes } from "../../ui/classes";
import { Link } from "../../ui/Link";
import type { Loading } from "../../ui/useLoad";
import { depthText, valueText } from "./text";

export const engineOn = stored("analysisEngine", true, isBoolean);

/** Each has its row even while it is empty, so that nothing shifts. */
const RANKS = [0, 1, 2];

interface Props {
  loading: Loading<Analysis>;
  options: readonly Effect[];
  /** Where the opening book has this line, if it can. */
  openingsLink?: string;
  onPoint: (option: Effect | undefined) => void;
  onPlay: (option: Effect) => void;
}

/** The engine's three best lines. A click plays a line's first move. */
export function BestLines({ loading, options, openingsLink, onPoint, onPlay }: Props) {
  const analysis = loading.answer;
  const lines = analysis?.lines ?? [];
  const hasCountedProof = lines.some(({ value }) => value.moves);

  function lineButton(rank: number) {
    const line = lines[rank];
    if (!line) return null;

    const [firstMove, ...continuation] = line.moves;
    const option = options.find(({ move }) => move === firstMove);
    return (
      <button
        type="button"
        onClick={() => option && onPlay(option)}
        onPointerEnter={() => onPoint(option)}
        onPointerLeave={() => onPoint(undefined)}
      >
        <span class={classes("evaluation", line.value.proof)} dir="auto">
          {valueText(line.value)}
        </span>{" "}
        <b>{firstMove}</b> <span>{continuation.join(" ")}</span>
      </button>
    );
  }

  return (
    <section class="card best-lines" aria-label={t("analysis-best-moves")}>
      <div class="best-lines-head">
        <h2>{t("analysis-best-moves")}</h2>
        <small>{analysis && depthText(analysis, !loading.ended)}</small>
        {openingsLink && <Link href={openingsLink}>{t("analysis-openings")}</Link>}
        <input
          type="checkbox"
          class="switch"
          aria-label={t("analysis-engine")}
          checked={engineOn.value}
          onChange={(event) => (engineOn.value = event.currentTarget.checked)}
        />
      </div>
      {engineOn.value && (
        <div class="scrolling">
          <ol dir="ltr">
            {RANKS.map((rank) => (
              <li key={rank}>{lineButton(rank)}</li>
            ))}
          </ol>
          <small>{hasCountedProof ? t("analysis-legend-proven") : t("analysis-legend")}</small>
        </div>
      )}
    </section>
  );
}
