import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useIsNew } from "../../browser/useIsNew";
import { t } from "../../i18n";
import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/Icon";
import "./callout.css";

/** The callout's words as it appeared, for a screen reader. It would read a countdown out every second. */
export const announcement = signal("");

interface Props {
  href: string;
  title: ComponentChildren;
  detail: ComponentChildren;
  /** Someone waits for the player, so it stands out. */
  isCall?: boolean;
  /** The button that puts it away. */
  children: ComponentChildren;
}

/** Two short lines that lead to another screen. They lie where the page has room to spare, so nothing moves. */
export function Callout({ href, title, detail, isCall, children }: Props) {
  const link = useRef<HTMLAnchorElement>(null);

  useLayoutEffect(() => {
    const lines = [...(link.current?.children ?? [])];
    announcement.value = lines.map((line) => line.textContent).join(". ");
    return () => void (announcement.value = "");
  }, []);

  return (
    <div class={classes("callout", isCall && "call")} inert={useIsNew()}>
      <a ref={link} href={href}>
        <b>{title}</b> <span>{detail}</span>
      </a>
      {children}
    </div>
  );
}

export function Dismiss({ onClick }: { onClick: () => void }) {
  return <IconButton icon="close" label={t("inbox-dismiss")} onClick={onClick} />;
}
