import { mirroredBoards } from "./boards";
import { boxOf, describe, SLACK, shown, sticksOutSideways } from "./boxes";
import { coveredControls } from "./controls";
import { overlaps } from "./overlaps";
import { outgrownPictures } from "./pictures";
import { staleStyles } from "./staleStyles";
import { cutText } from "./text";

/** What is wrong with the layout, once it has come to rest. */
export async function layoutFaults(): Promise<string[]> {
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  finishAnimations();

  const finders = [
    staleStyles,
    sidewaysScrolling,
    coveredControls,
    cutText,
    overlaps,
    outgrownPictures,
    mirroredBoards,
  ];
  return [...new Set(finders.flatMap((find) => find()))];
}

/** Scales all text and nothing else, as a phone's setting for big text does. A scale of 1 undoes it. */
export function scaleText(scale: number) {
  const elements = [...document.querySelectorAll<HTMLElement>("body, body *")];
  for (const element of elements) element.style.removeProperty("font-size");
  if (scale === 1) return;

  // All sizes are read before any is set, or an inherited size would be scaled twice.
  const sizes = elements.map((element) => ({ element, pixels: Number.parseFloat(getComputedStyle(element).fontSize) }));
  for (const { element, pixels } of sizes) element.style.fontSize = `${pixels * scale}px`;
}

function finishAnimations() {
  const ends = (animation: Animation) => animation.effect?.getComputedTiming().endTime !== Infinity;
  for (const animation of document.getAnimations().filter(ends)) animation.finish();
}

/** The page or a dialog is wider than the screen. A strip inside them may be made to scroll sideways. */
function sidewaysScrolling(): string[] {
  const frames = [document.documentElement, ...document.querySelectorAll(":modal")];
  return frames
    .filter((frame) => frame.scrollWidth > frame.clientWidth + SLACK)
    .map((frame) => {
      const culprit = shown("*").find((element) => sticksOutSideways(boxOf(element), boxOf(frame)));
      const excess = frame.scrollWidth - frame.clientWidth;
      return `Sideways scrolling: ${describe(culprit ?? frame)} makes ${frame.localName} ${excess} px too wide`;
    });
}
