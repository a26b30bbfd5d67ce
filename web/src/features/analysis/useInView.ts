import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for the chosen item of a list that scrolls. It comes to the middle whenever the choice changes. */
export function useInView(choice: unknown) {
  const chosen = useRef<HTMLLIElement>(null);

  useLayoutEffect(() => {
    const item = chosen.current;
    const row = item?.parentElement;
    if (!item || !row) return;

    row.scrollTo({
      left: item.offsetLeft - (row.clientWidth - item.offsetWidth) / 2,
      top: item.offsetTop - (row.clientHeight - item.offsetHeight) / 2,
    });
  }, [choice]);

  return chosen;
}
