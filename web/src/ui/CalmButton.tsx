import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useIsNew } from "../browser/useIsNew";
import { Button } from "./Button";

/** Whether the last one to go had the keyboard's focus. */
let hadFocus = false;

/**
 * A button that takes the place and the focus of the one just pressed, and so waits out the second half of a double
 * tap. Give it a key that the press changes.
 */
export function CalmButton(props: ComponentProps<typeof Button>) {
  const ref = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const button = ref.current;
    if (hadFocus && document.activeElement === document.body) button?.focus({ preventScroll: true });

    return () => {
      hadFocus = document.activeElement === button;
    };
  }, []);

  return <Button {...props} ref={ref} disabled={useIsNew() || props.disabled} />;
}
