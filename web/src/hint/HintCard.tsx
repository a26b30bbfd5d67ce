import { Words } from "../coach/Words";
import { Icon, IconButton } from "../controls/Icon";
import { attempt } from "../controls/notice";
import { actionText as text } from "../strings/game";
import { shell } from "../strings/shell";
import type { Hinting } from "./useHint";
import "./hint.css";

export function HintCard({ hint: { words, revealed, pointers, ask, dismiss } }: { hint: Hinting }) {
  if (!words) return null;
  return (
    <section class="card hint" aria-label={text.hint}>
      <Icon name="bulb" />
      <p>
        <span role="alert">
          <Words text={words} cellTones={pointers.cellTones} />
        </span>{" "}
        {!revealed && (
          <button type="button" onClick={() => attempt(ask)}>
            {text.showMove}
          </button>
        )}
      </p>
      <IconButton icon="close" label={shell.close} onClick={dismiss} />
    </section>
  );
}
