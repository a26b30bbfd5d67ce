import { type Box, boxOf, describe, hasArea, intersection, lineage, shown } from "./boxes";
import { PICTURES } from "./pictures";
import { shownWords } from "./text";

interface Patch {
  element: Element;
  box: Box;
  /** A bar that stays in place has the rest pass under it, so only what scrolls together is compared. */
  layer: Element | undefined;
}

/** Text that runs into other text, or into a picture that it is not a label of. */
export function overlaps(): string[] {
  const words = shownWords().map(({ element, box }) => patch(element, box));
  const pictures = shown(PICTURES)
    .map(frameOf)
    .map((frame) => patch(frame, boxOf(frame)));

  return words.flatMap((word, index) => {
    const otherWords = words.slice(index + 1).filter((other) => other.element !== word.element);
    const otherPictures = pictures.filter((picture) => !picture.element.contains(word.element));
    return [...otherWords, ...otherPictures]
      .filter((other) => other.layer === word.layer && hasArea(intersection(word.box, other.box)))
      .map((other) => `Overlap: ${describe(word.element)} runs into ${describe(other.element)}`);
  });
}

/** A picture that is taken out of the flow shares its parent with the labels that belong on it. */
function frameOf(picture: Element): Element {
  const isLaidOver = getComputedStyle(picture).position === "absolute";
  return isLaidOver && picture.parentElement ? picture.parentElement : picture;
}

function patch(element: Element, box: Box): Patch {
  const around = lineage(element);
  const clippers = around.filter((frame) => getComputedStyle(frame).overflowX !== "visible");
  return {
    element,
    box: clippers.map(boxOf).reduce(intersection, box),
    layer: around.find((frame) => ["fixed", "sticky"].includes(getComputedStyle(frame).position)),
  };
}
