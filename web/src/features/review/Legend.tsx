import type { Mark, Scene } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import type { Told } from "./ToldMove";
import { wasFreeMove } from "./text";
import "./legend.css";

/** How to read the picture of a move: each kind of thing that is drawn, with its meaning. */
export function Legend({ game, told: { move, index, voice, explanation } }: { game: Scene; told: Told }) {
  const { threats, lines } = explanation.picture;
  const isUltimate = game.rules !== "classic";
  const [threat] = threats;
  const linesOfBoards = lines.filter(({ board }) => isUltimate && board === null);

  function side(mark: Mark) {
    if (!voice.you) return { who: "other", mark: markName(mark) };
    return { who: mark === voice.you ? "you" : "them", mark: markName(mark) };
  }

  return (
    <span class="legend">
      <span>
        <i class={`filled ${move.mark}`}>
          <MarkIcon mark={move.mark} />
        </i>
        {t(wasFreeMove(game, index) ? "review-legend-free-move" : "review-legend-move", side(move.mark))}
      </span>
      {threat && (
        <span>
          <i class="dotted">
            <MarkIcon mark={threat.mark} />
          </i>
          {move.reason === "missed_bait" ? t("review-legend-bait", side(threat.mark)) : t("review-legend-threat")}
        </span>
      )}
      {linesOfBoards.map(({ mark }) => (
        <span key={mark}>
          <i class={`dashed ${mark}`} />
          {t("review-legend-line", side(mark))}
        </span>
      ))}
    </span>
  );
}
