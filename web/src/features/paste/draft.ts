// What the player has typed and had read. It is too long for an address, so the browser's tab keeps it.
import { keepPlace, place } from "../../browser/navigation";
import { isText, withStorage } from "../../browser/stored";

const STORAGE_KEY = "ninefold.paste";
const MOST_BYTES = 1024 * 1024;

/** A text or a file to be read. */
export interface Source {
  fileName?: string;
  /** Its bytes in Base64. They are not decoded here, because the server finds their encoding. */
  bytes: string;
  /** Why it has none. */
  fault?: "too-large" | "not-opened";
}

export interface Draft {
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

/** Marks the address as one with a draft, so that Back and a reload find it and a new visit starts empty. */
export function keepDraft(draft: Draft) {
  keepPlace({ draft: "kept" });

  withStorage(() => {
    // If the new draft does not fit, an older one must not come back in its place.
    sessionStorage.removeItem(STORAGE_KEY);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
  });
}

export function keptDraft(): Draft {
  if (!place().has("draft")) return EMPTY;

  const found: unknown = withStorage(() => JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? ""));
  return isDraft(found) ? found : EMPTY;
}

function isDraft(value: unknown): value is Draft {
  const { text, sources } = Object(value);
  return isText(text) && Array.isArray(sources) && sources.every((source) => isText(source?.bytes));
}
