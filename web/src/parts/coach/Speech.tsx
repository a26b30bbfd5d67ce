import type { ComponentChildren } from "preact";
import type { Tone } from "../../board/Board";
import { Icon } from "../../ui/Icon";
import { Words } from "./Words";

const icons = { hint: "bulb", good: "check", bad: "close" } as const;

interface Props {
  tone?: Tone;
  /** In place of the tone's icon. */
  badge?: ComponentChildren;
  title: string;
  /** A figure at the end of the title's row. */
  aside?: string;
  text?: string;
  /** The cells that the board points out, whose names take the same colours. */
  cellTones?: Record<string, Tone>;
  children?: ComponentChildren;
}

/** What the coach says. A screen reader hears each change. */
export function Speech({ tone, badge, title, aside, text, cellTones, children }: Props) {
  return (
    <div class="card commentary" data-tone={tone}>
      <div role="status">
        <div class="commentary-head" key={title}>
          {badge ?? (
            <span class="badge">
              <Icon name={icons[tone ?? "hint"]} />
            </span>
          )}
          <h2>{title}</h2>
          {aside && <small>{aside}</small>}
        </div>
        {text && (
          <p key={text}>
            <Words text={text} cellTones={cellTones} />
          </p>
        )}
      </div>
      {children}
    </div>
  );
}
