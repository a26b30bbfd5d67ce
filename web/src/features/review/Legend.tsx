import type { Mark, Picture, Scene } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import type { Told } from "./ToldMove";
import { wasFreeMove } from "./text";
import "./legend.css";

/** How to read the picture of a move: each kind of thing that is drawn, with its meaning. */
export function Legend({ game, told: { move, index, voice, explanation } }: { game: Scene; told: Told }) {
  const { threats, lines }: Picture = explanation.picture;
  const isUltimate = game.rules !== "classic";
  const side = (mark: Mark) => ({
    who: voice.you ? (mark === voice.you ? "you" : "them") : "other",
    mark: markName(mark),
  });

  const [threat] = threats;
  const linesOfBoards = lines.filter(({ board }) => isUltimate && board === null);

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
