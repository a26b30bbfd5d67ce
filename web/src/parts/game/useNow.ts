import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../../backend/time";

/** The server's time. The component is drawn again every so many milliseconds, or never for null. */
export function useNow(every: number | null): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (every === null) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), every);
    return () => clearInterval(timer);
  }, [every]);
  return serverNow();
}

/** Counts the whole seconds down to a time of the server's. It is 0 from then on, and when there is no such time. */
export function useSecondsUntil(deadline: number | null | undefined): number {
  const now = useNow(deadline ? 250 : null);
  return Math.max(0, Math.ceil(((deadline ?? now) - now) / 1000));
}
