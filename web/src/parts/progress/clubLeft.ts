// The club whose practice the player has gone to do, for as long as this tab stays among lessons and puzzles.
import { screenPath } from "../../browser/navigation";
import { withStorage } from "../../browser/stored";

const KEY = "ninefold.club";
const PRACTICE = /^\/(learn|puzzles)\/./;

/** Notes a screen that has opened. A puzzle leads to the analysis and Back returns to it, so that changes nothing. */
export function noteClub(path: string) {
  if (PRACTICE.test(path) || path === "/analysis") return;
  withStorage(() => sessionStorage.setItem(KEY, path.match(/^\/club\/([^/]+)/)?.[1] ?? ""));
}

/** Its id, if the lesson or puzzle on screen was reached from one. */
export function clubLeft(): string | undefined {
  return (PRACTICE.test(screenPath.value) && withStorage(() => sessionStorage.getItem(KEY))) || undefined;
}

export const practiceOf = (club: string) => `/club/${club}?tab=practice`;
