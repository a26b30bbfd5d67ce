import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for the chosen item of a list that scrolls. It comes to the middle when the choice or the list's size changes. */
export function useInView(choice: unknown) {
  const chosen = useRef<HTMLLIElement>(null);

  useLayoutEffect(() => {
    const item = chosen.current;
    const list = item?.parentElement;
    if (!item || !list) return;

    // An observer also reports the size that it finds at first.
    const observer = new ResizeObserver(() =>
      list.scrollTo({
        left: item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,
        top: item.offsetTop - (list.clientHeight - item.offsetHeight) / 2,
      }),
    );
    observer.observe(list);
    return () => observer.disconnect();
  }, [choice]);

  return chosen;
}
