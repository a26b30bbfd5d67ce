// The pieces from which the screens of tournaments, clubs and friends are laid out.
import type { ComponentChildren } from "preact";
import { useTitle } from "../../browser/title";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import "./together.css";

interface ScreenProps {
  title: string;
  summary?: string;
  /** The screen that this one belongs to. */
  above?: { href: string; label: string };
  /** It is one form, and so stays narrow on a wide screen. */
  isNarrow?: boolean;
  children: ComponentChildren;
}

export function Screen({ title, summary, above, isNarrow, children }: ScreenProps) {
  useTitle(title);

  return (
    <main class={classes("page together", isNarrow && "narrow")}>
      <div class="together-head">
        {above && (
          <Link class="unprinted" href={above.href}>
            <Icon name="previous" />
            {above.label}
          </Link>
        )}
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {summary && <p class="soft">{summary}</p>}
      </div>
      {children}
    </main>
  );
}

/** Side by side on a wide screen. Each child is a `Stack`. */
export const Columns = ({ children }: { children: ComponentChildren }) => <div class="columns">{children}</div>;

export const Stack = ({ children }: { children: ComponentChildren }) => <div class="stack">{children}</div>;

interface PanelProps {
  title: string;
  detail?: string;
  isPrinted?: boolean;
  children?: ComponentChildren;
}

export function Panel({ title, detail, isPrinted, children }: PanelProps) {
  return (
    <section class={classes("card stack panel", !isPrinted && "unprinted")}>
      <div>
        <h2>{title}</h2>
        {detail && <p class="soft">{detail}</p>}
      </div>
      {children}
    </section>
  );
}

interface ItemProps {
  picture?: ComponentChildren;
  name: string;
  detail?: ComponentChildren;
  href?: string;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** One of a `<ul class="items">`. */
export function Item({ picture, name, detail, href, children }: ItemProps) {
  const words = (
    <>
      <bdi>{name}</bdi> {detail && <small>{detail}</small>}
    </>
  );

  return (
    <li>
      {picture}
      {href ? <Link href={href}>{words}</Link> : <p>{words}</p>}
      {children}
    </li>
  );
}
