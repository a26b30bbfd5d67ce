import type { ComponentChildren } from "preact";

/** What has not loaded yet is left out, and keeps its room. */
interface Props {
  picture?: ComponentChildren;
  label: string;
  title?: string;
  detail?: ComponentChildren;
  /** What a tap does. */
  verb?: string;
}

/** The inside of one of Today's cards, each of which is a link or a button as a whole. */
export function CardFace({ picture, label, title, detail, verb }: Props) {
  return (
    <>
      <span class="today-picture" aria-hidden="true">
        {picture}
      </span>
      <span class="today-words">
        <small>{label}</small>{" "}
        <b>
          <bdi>{title}</bdi>
        </b>{" "}
        <small>{detail}</small>
      </span>
      {verb && <span class="today-verb">{verb}</span>}
    </>
  );
}
