import type { ComponentChildren } from "preact";
import "./prompt.css";

interface Props {
  sentence: string;
  children?: ComponentChildren;
}

export function Banner({ sentence, children }: Props) {
  return (
    <div class="prompt">
      <p role="alert">{sentence}</p>
      {children}
    </div>
  );
}

/** Its children may change every second, and a screen reader is not to read them out each time. */
export function CountdownBanner({ sentence, children }: Props) {
  return (
    <div class="prompt countdown">
      <p>
        <span role="alert">{sentence}</span> <span>{children}</span>
      </p>
    </div>
  );
}
