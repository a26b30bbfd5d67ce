import type { ComponentProps } from "preact";
import { useIsNew } from "../browser/useIsNew";
import { Button } from "./Button";

/** A button that takes the place of its opposite, and so waits out the second half of a double tap. Give it a key. */
export function CalmButton(props: ComponentProps<typeof Button>) {
  return <Button {...props} disabled={useIsNew()} />;
}
