import { useEffect, useState } from "preact/hooks";
import { localDay } from "./calendar";

const LOOK_EVERY = 60_000;

/** Today's date. An installed app may stay open overnight, or through a flight. */
export function useLocalDay(): string {
  const [day, setDay] = useState(localDay());

  useEffect(() => {
    const look = () => setDay(localDay());
    const timer = setInterval(look, LOOK_EVERY);
    document.addEventListener("visibilitychange", look);

    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return day;
}
