import type { ComponentChildren } from "preact";
import { useTitle } from "../../browser/title";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";

export interface Exit {
  href: string;
  label: string;
}

interface Props {
  title: string;
  back?: Exit;
  /** What stands at the end of the row. */
  children?: ComponentChildren;
}

/** The title of a screen around a board. It also names the browser's tab. */
export function Heading({ title, back, children }: Props) {
  useTitle(title);

  return (
    <div class="study-heading">
      {back && (
        <Link class="icon-button" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="previous" />
        </Link>
      )}
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {children}
    </div>
  );
}
