// What the player has typed and had read. It is too long for an address, so the browser's tab keeps it.
import { keepPlace, place } from "../../browser/navigation";
import { isText, withStorage } from "../../browser/stored";

const KEY_PREFIX = "ninefold.paste ";
const MOST_BYTES = 1024 * 1024;

/** A text or a file to be read. */
export interface Source {
  fileName?: string;
  /** Its bytes in Base64. They are not decoded here, because the server finds their encoding. */
  bytes: string;
  /** Why it has none. */
  fault?: "too-large" | "not-opened";
}

interface Draft {
  /** What is in the box. */
  text: string;
  /** What was last handed in to be read. */
  sources: Source[];
  /** Whether the box has changed since then. */
  isEdited: boolean;
}

const EMPTY: Draft = { text: "", sources: [], isEdited: false };

export async function sourceOf(content: Blob): Promise<Source> {
  const fileName = content instanceof File ? content.name : undefined;
  if (content.size > MOST_BYTES) return { fileName, bytes: "", fault: "too-large" };

  try {
    const bytes = new Uint8Array(await content.arrayBuffer());
    const characters = Array.from(bytes, (byte) => String.fromCharCode(byte));
    return { fileName, bytes: btoa(characters.join("")) };
  } catch {
    return { fileName, bytes: "", fault: "not-opened" };
  }
}

export function contentOf({ bytes }: Source): Blob {
  return new Blob([Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0))]);
}

/** Gives the address a draft of its own, so that Back and a reload find it and a new visit starts empty. */
export function keepDraft(draft: Draft) {
  const visit = place().get("draft") ?? String(Date.now());
  keepPlace({ draft: visit });

  const save = () => sessionStorage.setItem(KEY_PREFIX + visit, JSON.stringify(draft));
  withStorage(() => {
    try {
      save();
    } catch {
      // Earlier drafts make room. If it still does not fit, no older one comes back in its place.
      forgetDrafts();
      save();
    }
  });
}

function forgetDrafts() {
  const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(KEY_PREFIX));
  for (const key of keys) sessionStorage.removeItem(key);
}

export function keptDraft(): Draft {
  const visit = place().get("draft");
  if (!visit) return EMPTY;

  const found: unknown = withStorage(() => JSON.parse(sessionStorage.getItem(KEY_PREFIX + visit) ?? ""));
  return isDraft(found) ? found : EMPTY;
}

function isDraft(value: unknown): value is Draft {
  const { text, sources } = Object(value);
  return isText(text) && Array.isArray(sources) && sources.every((source) => isText(source?.bytes));
}
