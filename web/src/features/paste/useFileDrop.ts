import { useLayoutEffect } from "preact/hooks";

/** Reports files that are dropped anywhere on the page. The browser would otherwise leave the page to show them. */
export function useFileDrop(onDrop: (files: File[]) => void) {
  useLayoutEffect(() => {
    function allow(event: DragEvent) {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    }

    function take(event: DragEvent) {
      const files = Array.from(event.dataTransfer?.files ?? []);
      if (files.length === 0) return;

      event.preventDefault();
      onDrop(files);
    }

    addEventListener("dragover", allow);
    addEventListener("drop", take);
    return () => {
      removeEventListener("dragover", allow);
      removeEventListener("drop", take);
    };
  }, [onDrop]);
}
