import { useEffect } from "preact/hooks";
import { withStorage } from "../../browser/stored";

const KEY = "ninefold.club";

/** The club whose practice the player has gone to do, for as long as this tab stays among lessons and puzzles. */
export function useClubLeft(path: string): string | undefined {
  const isPractice = /^\/(learn|puzzles)\/./.test(path);

  useEffect(() => {
    if (!isPractice) withStorage(() => sessionStorage.setItem(KEY, path.match(/^\/club\/([^/]+)/)?.[1] ?? ""));
  }, [path]);

  return (isPractice && withStorage(() => sessionStorage.getItem(KEY))) || undefined;
}
