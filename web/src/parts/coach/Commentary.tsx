import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tone } from "../../board/Board";
import { Icon, type IconName } from "../../ui/Icon";
import { CoachText } from "./CoachText";

const TONE_ICONS = { hint: "bulb", good: "check", bad: "close" } as const;

interface Props extends Partial<ComponentProps<typeof CoachText>> {
  tone?: Tone;
  /** In place of the tone's icon. */
  badge?: ComponentChildren;
  title: string;
  /** A figure at the end of the title's row. */
  aside?: string;
  /** Buttons, which stay in view while a long text scrolls. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** What the coach says. A screen reader hears each change. */
export function Commentary({ tone, badge, title, aside, text, highlighted, actions, children }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [title, text]);

  return (
    <div class="card commentary" data-tone={tone}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={scroller} class="scrolling" tabIndex={0}>
        <div role="status">
          <div class="commentary-head" key={title}>
            {badge ?? <IconBadge icon={TONE_ICONS[tone ?? "hint"]} />}
            <h2>{title}</h2>
            {aside && <small>{aside}</small>}
          </div>
          {text && (
            <p key={text}>
              <CoachText text={text} highlighted={highlighted} />
            </p>
          )}
        </div>
        {children}
      </div>
      {actions && <div class="chips">{actions}</div>}
    </div>
  );
}

export function IconBadge({ icon }: { icon: IconName }) {
  return (
    <span class="badge">
      <Icon name={icon} />
    </span>
  );
}
