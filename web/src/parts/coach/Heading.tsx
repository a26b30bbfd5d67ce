import type { ComponentChildren } from "preact";
import { useTitle } from "../../browser/title";
import { Icon } from "../../ui/Icon";

export interface Link {
  href: string;
  label: string;
}

interface Props {
  title: string;
  back?: Link;
  /** What stands at the end of the row. */
  children?: ComponentChildren;
}

/** The title of a screen around a board. It also names the browser's tab. */
export function Heading({ title, back, children }: Props) {
  useTitle(title);

  return (
    <div class="study-heading">
      {back && (
        <a class="icon-button" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="previous" />
        </a>
      )}
      <h1>{title}</h1>
      {children}
    </div>
  );
}
