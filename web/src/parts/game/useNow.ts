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
