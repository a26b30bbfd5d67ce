import type { ComponentChildren } from "preact";
import { hrefOf, urlOf } from "../browser/address";
import { navigate } from "../browser/navigation";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** The address of a screen, such as `/learn`. */
  href: string;
  class?: string;
  title?: string;
  "aria-label"?: string;
  "aria-current"?: "page" | "step";
  onClick?: () => void;
  children: ComponentChildren;
}

/** A link to one of our screens, which a plain click opens without loading the page again. */
export function Link({ href, onClick, ...attributes }: Props) {
  function follow(event: MouseEvent) {
    onClick?.();

    const opensElsewhere = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (opensElsewhere) return;

    event.preventDefault();
    navigate(href, { replace: urlOf(href) === location.href });
  }

  return <a {...attributes} href={hrefOf(href)} onClick={follow} />;
}

/** An `IconButton` that is a link. */
export function IconLink({ icon, label, href }: { icon: IconName; label: string; href: string }) {
  return (
    <Link class="icon-button" href={href} aria-label={label} title={label}>
      <Icon name={icon} />
    </Link>
  );
}
