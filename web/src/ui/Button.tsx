import { useSignal } from "@preact/signals";
import type { ComponentChildren, Ref } from "preact";
import { attempt } from "./notice";

interface Props {
  ref?: Ref<HTMLButtonElement>;
  primary?: boolean;
  disabled?: boolean;
  /** For a screen reader, where the words in view leave out what the button acts on. */
  label?: string;
  /** May be slow, and may fail: the button ignores clicks meanwhile, and shows the player why it failed. */
  onClick: () => unknown;
  children: ComponentChildren;
}

export function Button({ ref, primary, disabled, label, onClick, children }: Props) {
  const busy = useSignal(false);

  async function click() {
    if (disabled || busy.value) return;

    busy.value = true;
    await attempt(onClick);
    busy.value = false;
  }

  return (
    <button
      ref={ref}
      type="button"
      class={primary ? "button primary" : "button"}
      aria-label={label}
      aria-disabled={disabled}
      aria-busy={busy.value}
      onClick={click}
    >
      {children}
    </button>
  );
}
