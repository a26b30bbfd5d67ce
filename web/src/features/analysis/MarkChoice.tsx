import type { Mark } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../strings/board";
import { Segmented } from "../../ui/Segmented";

export function MarkChoice({ label, choice }: { label: string; choice: { value: Mark } }) {
  const render = (mark: Mark) => (
    <span class="mark-choice">
      <MarkIcon mark={mark} />
      <span class="unseen">{markName(mark)}</span>
    </span>
  );
  return <Segmented label={label} choice={choice} values={["x", "o"]} render={render} />;
}
