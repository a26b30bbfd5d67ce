// Tells this tab and the others of what has changed on the device, and the player of what went wrong.
import { signal } from "@preact/signals";

/** Stands where a game's id would. */
export const PROGRESS = "progress";
/** The id of a study's item is this, and then the study's own. */
export const STUDY = "study:";

export interface Change {
  id: string;
  /** It came from another tab or device, which will also make the computer's move. */
  isFromElsewhere?: boolean;
  /** What had this id has become a game or a study of its own. */
  movedTo?: string;
  /** The item is no longer stored for this owner. */
  removedFrom?: string;
}

/** The latest thing that the player should hear of, until they put it away. */
export const deviceNews = signal<"unsaved" | "wiped" | "unreadable" | "refused" | "forked" | null>(null);

const listeners = new Set<(change: Change) => void>();
const otherTabs = new BroadcastChannel("ninefold.changes");
otherTabs.onmessage = ({ data }: MessageEvent<Change>) => tell({ ...data, isFromElsewhere: true });

export function announce(change: Change) {
  tell(change);
  otherTabs.postMessage(change);
}

/** Listens to the changes of one id, or with null to all. Returns the way to stop. */
export function onChange(id: string | null, callback: (change: Change) => void): () => void {
  function listener(change: Change) {
    if (id === null || change.id === id) callback(change);
  }

  listeners.add(listener);
  return () => listeners.delete(listener);
}

function tell(change: Change) {
  for (const listener of [...listeners]) listener(change);
}
