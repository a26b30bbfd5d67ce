import { useEffect, useState } from "preact/hooks";

/** A finger that is on its way cannot be stopped in less. */
const REACTION_TIME = 600;

/** Whether a component has only just appeared. A tap on one that came unasked was meant for what was there before. */
export function useIsNew(): boolean {
  const [isNew, setIsNew] = useState(true);

  useEffect(() => {
    const timer = setTimeout(() => setIsNew(false), REACTION_TIME);
    return () => clearTimeout(timer);
  }, []);

  return isNew;
}
