import {
  type Box,
  boxOf,
  describe,
  lineage,
  SLACK,
  scrolls,
  shown,
  sticksOutSideways,
  sticksOutVertically,
} from "./boxes";

/** A word of an element's own text, or the part of it that stands on one line. */
export interface Word {
  element: Element;
  box: Box;
}

export function shownWords(): Word[] {
  return shown(":not(svg *, option, textarea)").flatMap((element) => {
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    return texts.flatMap(letterBoxes).map((box) => ({ element, box }));
  });
}

function letterBoxes(text: Text): Box[] {
  // A space at the end of a line may hang out of its box.
  const range = new Range();
  const words = [...text.data.matchAll(/\S+/g)].flatMap((word) => {
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return [...range.getClientRects()];
  });

  // A font's box is taller than its letters, and lines that are set close share that margin.
  return words.map(({ left, top, right, bottom, height }) => ({
    left,
    right,
    top: top + height / 5,
    bottom: bottom - height / 5,
  }));
}

/** Text that a box around it cuts off, or that runs out of the card or button which holds it. */
export function cutText(): string[] {
  const cutWords = shownWords().flatMap((word) => {
    const frame = frameThatCuts(word);
    return frame ? [`Cut text: ${describe(word.element)} does not fit in ${describe(frame)}`] : [];
  });
  const cutChoices = shown("select")
    .filter(cutsItsChoice)
    .map((select) => `Cut text: the choice in ${describe(select)}`);
  return [...cutWords, ...cutChoices];
}

function frameThatCuts({ element, box }: Word): Element | undefined {
  // From a box that scrolls outwards, the text can be brought into view in that direction.
  let canScrollSideways = false;
  let canScrollVertically = false;

  for (const frame of lineage(element)) {
    const style = getComputedStyle(frame);
    canScrollSideways ||= scrolls(style.overflowX) || isShortenedName(frame);
    canScrollVertically ||= scrolls(style.overflowY) || frame === document.body;
    if (!hasEdges(style)) continue;

    if (!canScrollSideways && sticksOutSideways(box, boxOf(frame))) return frame;
    if (!canScrollVertically && sticksOutVertically(box, boxOf(frame))) return frame;
  }
  return undefined;
}

function hasEdges(style: CSSStyleDeclaration) {
  if (style.display === "inline" || style.display === "contents") return false;

  const clips = style.overflowX !== "visible" || style.overflowY !== "visible";
  const isFilled = style.backgroundColor !== "rgba(0, 0, 0, 0)";
  const isOutlined = style.borderLeftWidth !== "0px" && style.borderTopWidth !== "0px";
  return clips || isFilled || isOutlined;
}

/** A player's name can be longer than any card. It may end in "…", as long as a few letters are left. */
function isShortenedName(element: Element) {
  const style = getComputedStyle(element);
  const fewLetters = 3 * Number.parseFloat(style.fontSize);
  return element.matches("bdi") && style.textOverflow === "ellipsis" && element.clientWidth >= fewLetters;
}

/** A closed `select` draws its text where no range reaches, so the text is measured on a canvas. */
function cutsItsChoice(select: Element) {
  const canvas = document.createElement("canvas").getContext("2d");
  if (!canvas || !(select instanceof HTMLSelectElement)) return false;

  const style = getComputedStyle(select);
  canvas.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const needed = canvas.measureText(select.selectedOptions[0]?.text ?? "").width;
  const room = select.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
  return needed > room + SLACK;
}
