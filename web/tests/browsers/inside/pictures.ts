import { boxOf, describe, lineage, shown, size, sticksOut } from "./boxes";

export const PICTURES = "svg, img, canvas";

/** Pictures that reach out of the element which holds them. */
export function outgrownPictures(): string[] {
  return shown(PICTURES).flatMap((picture) => {
    const place = lineage(picture).slice(1).find(hasOwnBox);
    if (!place || !sticksOut(boxOf(picture), boxOf(place))) return [];

    const [pictureSize, placeSize] = [size(boxOf(picture)), size(boxOf(place))];
    return [`Outgrown picture: ${describe(picture)} is ${pictureSize}, in ${describe(place)} of ${placeSize}`];
  });
}

const hasOwnBox = (element: Element) => !["inline", "contents"].includes(getComputedStyle(element).display);
