let clockOffset = 0;

/** The server's time, in which all of a game's times are given. */
export const serverNow = () => Date.now() + clockOffset;

export function setServerTime(now: number) {
  clockOffset = now - Date.now();
}
