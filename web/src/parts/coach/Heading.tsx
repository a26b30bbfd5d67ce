import type { ComponentChildren } from "preact";
import { useTitle } from "../../browser/title";
import { IconLink } from "../../ui/Link";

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
      {back && <IconLink icon="previous" label={back.label} href={back.href} />}
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {children}
    </div>
  );
}
