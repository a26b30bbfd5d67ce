import { useLayoutEffect, useRef } from "preact/hooks";

/** Smaller type than this share of its size would be hard to read. */
const SMALLEST_SCALE = 0.7;

/**
 * Shrinks a text that is too long for one line, so that it is whole and what lies below it stays put. If that is not
 * enough, it wraps. Returns the ref for the text's element, whose style must scale its type by `--fit`.
 */
export function useOneLine<Line extends HTMLElement>(text: string) {
  const line = useRef<Line>(null);

  useLayoutEffect(() => {
    const refit = () => line.current && fit(line.current);
    refit();

    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      removeEventListener("resize", refit);
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [text]);

  return line;
}

function fit(line: HTMLElement) {
  line.style.removeProperty("--fit");
  line.style.whiteSpace = "nowrap";
  const scale = line.clientWidth / line.scrollWidth;
  line.style.removeProperty("white-space");

  // Type does not narrow in exact proportion, so a little room is left.
  if (scale < 1) line.style.setProperty("--fit", String(Math.max(scale - 0.03, SMALLEST_SCALE)));
}
