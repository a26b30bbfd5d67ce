import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { branchPoint, discard, open, type Variations } from "./variations";

interface Props {
  variations: Variations;
  onChange: (variations: Variations) => void;
}

/** The way between the main line and its variations, once there are any. */
export function VariationList({ variations, onChange }: Props) {
  const { lines, current } = variations;
  if (lines.length < 2) return null;

  return (
    <section class="chips variations" aria-label={t("analysis-variations")}>
      {lines.map((_, index) => (
        <button
          key={index}
          type="button"
          class="chip"
          aria-pressed={index === current}
          onClick={() => onChange(open(variations, index))}
        >
          {nameOf(variations, index)}
        </button>
      ))}
      {current > 0 && (
        <button
          type="button"
          class="chip"
          aria-label={t("analysis-delete-variation")}
          onClick={() => onChange(discard(variations))}
        >
          <Icon name="close" />
        </button>
      )}
    </section>
  );
}

/** A variation goes by its first move, numbered as in a record: "3. 5-1", or "3… 1-4" for the second player's. */
function nameOf(variations: Variations, index: number): string {
  if (index === 0) return t("analysis-main-line");

  const ply = branchPoint(variations, index);
  const number = Math.floor(ply / 2) + 1;
  const separator = ply % 2 === 0 ? "." : "…";
  return `${number}${separator} ${variations.lines[index]?.[ply]?.move}`;
}
