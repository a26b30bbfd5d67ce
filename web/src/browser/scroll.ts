// Returns to how far a screen was scrolled. The browser would try before the screen's content has come, and fail.
import { withStorage } from "./stored";

/** Content that comes later than this moves nothing. */
const RESTORE_WITHIN = 20_000;
const PLAYER_INPUT = ["pointerdown", "wheel", "keydown"];

let restoring: AbortController | undefined;

const keyOf = (address: string) => `ninefold.scroll ${address}`;

/** Notes the scroll position of an address that is being left. */
export function saveScroll(address: string) {
  restoring?.abort();
  withStorage(() => {
    if (scrollY > 0) sessionStorage.setItem(keyOf(address), String(scrollY));
    else sessionStorage.removeItem(keyOf(address));
  });
}

/** Scrolls to where an address was left, and again whenever the screen grows, until the player takes over. */
export function restoreScroll(address: string) {
  const top = Number(withStorage(() => sessionStorage.getItem(keyOf(address))) ?? 0);
  scrollTo(0, top);
  if (top === 0) return;

  const observer = new ResizeObserver(() => scrollTo(0, top));
  observer.observe(document.body);

  restoring = new AbortController();
  const ended = AbortSignal.any([restoring.signal, AbortSignal.timeout(RESTORE_WITHIN)]);
  ended.addEventListener("abort", () => observer.disconnect());
  for (const input of PLAYER_INPUT) addEventListener(input, () => restoring?.abort(), { signal: ended });
}
