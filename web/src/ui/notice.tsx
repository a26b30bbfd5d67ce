import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { asProblem } from "../backend/problem";

const SHOWN_FOR = 5000;
const notice = signal<{ text: string } | null>(null);

/** Shows a sentence for a few seconds, above everything else. */
export function notify(text: string) {
  notice.value = { text };
}

/** Runs an action, and tells the player if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify(asProblem(error).message);
  }
}

export function Notice() {
  const element = useRef<HTMLParagraphElement>(null);
  const shown = notice.value;

  useLayoutEffect(() => {
    if (!shown) return;

    // Only a popover can lie above an open dialog.
    element.current?.togglePopover(true);
    const timer = setTimeout(() => (notice.value = null), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    shown && (
      <p ref={element} class="notice" role="alert" popover="manual">
        {shown.text}
      </p>
    )
  );
}
