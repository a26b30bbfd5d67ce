import type { Mark } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { Segmented } from "../../ui/Segmented";

interface Props {
  label: string;
  mark: Mark;
  onChange: (mark: Mark) => void;
}

export function MarkChoice({ label, mark, onChange }: Props) {
  const choice = {
    get value() {
      return mark;
    },
    set value(chosen: Mark) {
      onChange(chosen);
    },
  };

  return <Segmented label={label} choice={choice} values={["x", "o"]} render={markLabel} />;
}

function markLabel(mark: Mark) {
  return (
    <span class="mark-choice">
      <MarkIcon mark={mark} />
      <span class="unseen">{markName(mark)}</span>
    </span>
  );
}
