import { analysisText as text } from "../../strings/analysis";
import { Icon } from "../../ui/Icon";
import { branchPoint, discard, open, type Variations } from "./variations";

/** The way between the main line and its variations, once there are any. */
export function VariationList({
  variations,
  onChange,
}: {
  variations: Variations;
  onChange: (to: Variations) => void;
}) {
  const { lines, current } = variations;
  if (lines.length < 2) return null;
  return (
    <section class="chips variations" aria-label={text.variations}>
      {lines.map((line, index) => {
        const ply = branchPoint(variations, index);
        return (
          <button
            key={index}
            type="button"
            class="chip"
            aria-pressed={index === current}
            onClick={() => onChange(open(variations, index))}
          >
            {index ? text.variation(ply, line[ply]?.move) : text.mainLine}
          </button>
        );
      })}
      {current > 0 && (
        <button type="button" class="chip" aria-label={text.discard} onClick={() => onChange(discard(variations))}>
          <Icon name="close" />
        </button>
      )}
    </section>
  );
}
