import type { Mark } from "../api/types";
import { MarkIcon } from "../board/MarkIcon";
import { Segmented } from "../controls/Segmented";
import { markName } from "../strings/board";

export function MarkChoice({ label, choice }: { label: string; choice: { value: Mark } }) {
  const render = (mark: Mark) => (
    <span class="mark-choice">
      <MarkIcon mark={mark} />
      <span class="unseen">{markName(mark)}</span>
    </span>
  );
  return <Segmented label={label} choice={choice} values={["x", "o"]} render={render} />;
}
