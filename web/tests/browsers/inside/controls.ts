import { type Box, boxOf, describe, intersection, lineage, scrolls, shown } from "./boxes";

const CONTROLS = "a[href], button, input, select, textarea, summary, [role=slider]";

/** Where a control is tried, as shares of its width and height. The corners may be round. */
const SPOTS = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
] as const;

/** Controls that something else lies over, wherever the visitor scrolls. */
export function coveredControls(): string[] {
  return shown(CONTROLS).flatMap((control) => {
    const cover = coverOf(control) && coverAfterScrolling(control);
    return cover ? [`Covered control: ${describe(control)} is ${cover}`] : [];
  });
}

function coverOf(control: Element): string | undefined {
  // A link that wraps has a box for each line.
  const [firstLine] = control.getClientRects();
  if (!firstLine) return undefined;

  const { left, top, right, bottom } = partThatFits(firstLine, control);
  for (const [across, down] of SPOTS) {
    const hit = document.elementFromPoint(left + (right - left) * across, top + (bottom - top) * down);
    if (!hit) return "off the screen";

    const reachesControl = control.contains(hit) || hit.closest("label")?.control === control;
    if (!reachesControl && !isScrollBar(hit, control)) return `under ${describe(hit)}`;
  }
  return undefined;
}

/** WebKit's scroll bars float over the content and take clicks for their box. Those of a phone take none. */
const isScrollBar = (hit: Element, control: Element) =>
  hit.contains(control) && scrolls(getComputedStyle(hit).overflowY);

/** A control that is wider than the strip in which it scrolls is never in view as a whole. */
function partThatFits(box: DOMRect, control: Element): Box {
  const strips = lineage(control).filter((frame) => scrolls(getComputedStyle(frame).overflowX));
  const narrowStrip = strips.find((strip) => strip.clientWidth < box.width);
  return narrowStrip ? intersection(box, boxOf(narrowStrip)) : box;
}

function coverAfterScrolling(control: Element) {
  const positions = lineage(control).map((frame) => ({ frame, left: frame.scrollLeft, top: frame.scrollTop }));
  control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });

  // A script can scroll a box that hides its overflow, but a visitor cannot.
  for (const { frame, left, top } of positions) {
    if (!visitorCanScroll(frame)) frame.scrollTo({ left, top, behavior: "instant" });
  }
  const cover = coverOf(control);

  for (const { frame, left, top } of positions) frame.scrollTo({ left, top, behavior: "instant" });
  return cover;
}

function visitorCanScroll(frame: Element) {
  const { overflowX, overflowY } = getComputedStyle(frame);
  return frame === document.scrollingElement || scrolls(overflowX) || scrolls(overflowY);
}
