import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MOST_ARROWS } from "../../backend/studyContent";
import type { CellArrow } from "../../backend/types";
import { t } from "../../i18n";
import { attempt, notify } from "../../ui/notice";
import type { View } from "./view";

const RIGHT_BUTTON = 2;

/** Draws arrows. A drag with the right button always does, and while `isOn` so do any drag and two picks. */
export function useDrawing(view: View, isOn: boolean) {
  const [picked, setPicked] = useState<string>();
  const draggedFrom = useRef<string>(undefined);
  useLayoutEffect(() => setPicked(undefined), [isOn, view.played.join()]);

  /** The same arrow again erases it. */
  function draw(arrow: CellArrow) {
    const { arrows = [] } = view.notes;
    const others = arrows.filter(({ from, to }) => from !== arrow.from || to !== arrow.to);
    setPicked(undefined);

    if (others.length === MOST_ARROWS) notify(t("analysis-too-many-arrows", { most: MOST_ARROWS }));
    else attempt(() => view.changeNotes({ arrows: others.length < arrows.length ? others : [...arrows, arrow] }));
  }

  function pick(cell: string) {
    if (picked) draw({ from: picked, to: cell });
    else setPicked(cell);
  }

  const dragging = {
    onPointerDown(event: PointerEvent) {
      draggedFrom.current = isOn || event.button === RIGHT_BUTTON ? cellUnder(event) : undefined;
    },
    onPointerUp(event: PointerEvent) {
      const [from, to] = [draggedFrom.current, cellUnder(event)];
      draggedFrom.current = undefined;

      const isAPick = from === to && event.button !== RIGHT_BUTTON;
      if (from && to && !isAPick) draw({ from, to });
    },
    onContextMenu(event: MouseEvent) {
      if (cellUnder(event)) event.preventDefault();
    },
  };

  return { picked, pick, dragging };
}

/** A finger's events all go to where it came down, so their target does not tell. */
function cellUnder({ clientX, clientY }: MouseEvent): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-move]")?.dataset.move;
}
