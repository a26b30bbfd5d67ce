import type { Frame } from "../../board/frame";

/** What becomes a picture and a link. Someone else will read its words, so they do not say "you" of the player. */
export interface Shared {
  frame: Frame;
  title: string;
  subtitle: string;
  /** The level of the computer, whose face then stands beside the title. */
  level?: number;
  /** An address of the page, such as `/puzzles/a1`. It must not rest on anything that only this device holds. */
  href: string;
  /** The position in the usual notation, to offer as text. */
  position?: string;
  /** What the link cannot show, or not yet. */
  caveat?: string;
}
