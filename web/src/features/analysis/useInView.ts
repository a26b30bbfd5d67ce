import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for the chosen item of a row that scrolls sideways. It comes to the middle whenever the choice changes. */
export function useInView(choice: unknown) {
  const chosen = useRef<HTMLLIElement>(null);

  useLayoutEffect(() => {
    const item = chosen.current;
    const row = item?.parentElement;
    if (item && row) row.scrollTo({ left: item.offsetLeft - (row.clientWidth - item.offsetWidth) / 2 });
  }, [choice]);

  return chosen;
}
