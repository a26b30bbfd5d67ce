import { useEffect } from "preact/hooks";
import { shell } from "../strings/shell";

/** Opens another screen, as a click on a link does. */
export function navigate(url: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** Names the browser's tab. */
export function useTitle(title?: string) {
  useEffect(() => {
    document.title = title ? shell.title(title) : shell.name;
  }, [title]);
}
