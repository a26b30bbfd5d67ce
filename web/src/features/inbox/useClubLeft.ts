import { useRef } from "preact/hooks";

/** The club whose practice the player has gone to do, for as long as they stay among lessons and puzzles. */
export function useClubLeft(path: string): string | undefined {
  const club = useRef<string | undefined>(undefined);
  const isPractice = /^\/(learn|puzzles)\/./.test(path);

  if (!isPractice) club.current = path.match(/^\/club\/([^/]+)/)?.[1];
  return isPractice ? club.current : undefined;
}
