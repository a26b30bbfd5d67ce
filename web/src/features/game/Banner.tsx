import type { ComponentChildren } from "preact";
import "./prompt.css";

export function Banner({ sentence, children }: { sentence: string; children?: ComponentChildren }) {
  return (
    <div class="prompt">
      <p role="alert">{sentence}</p>
      {children}
    </div>
  );
}
