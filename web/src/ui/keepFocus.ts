// When the control that the keyboard is on goes away, a browser drops the focus to the page's body. This hands it to a
// neighbour. A screen around a board is left out, since its board takes the focus.

const AREAS = "dialog, main:not(.stage)";
const CONTROLS = "a[href], :is(button, input, select, textarea):enabled, summary";

/** So that the second half of a double press misses the neighbour, and a screen that knows a better place goes first. */
const HAND_ON_AFTER = 500;

interface Place {
  control: Element;
  area: Element;
  /** The elements around the control, from its parent out to the area. */
  boxes: Element[];
  /** The area's controls that come before it. */
  earlier: Set<Element>;
}

/** Where the keyboard last was on the screen, and in each dialog over it. */
let places: Place[] = [];
let timer: number | undefined;

export function keepFocus() {
  addEventListener("keydown", notePlace, { capture: true });
  addEventListener("keyup", notePlace, { capture: true });
  addEventListener("pointerdown", () => (places = []), { capture: true });

  new MutationObserver(() => {
    if (!timer && isLost()) timer = window.setTimeout(handOn, HAND_ON_AFTER);
  }).observe(document.body, { childList: true, subtree: true });
}

const controlsIn = (box: Element) => [...box.querySelectorAll<HTMLElement>(CONTROLS)];

const isLost = () => document.activeElement === document.body && places.at(-1)?.control.isConnected === false;

function notePlace() {
  const control = document.activeElement;
  const area = control?.closest(AREAS);
  if (!control || !area) return;

  const boxes: Element[] = [];
  for (let box = control.parentElement; box && area.contains(box); box = box.parentElement) boxes.push(box);

  const controls: Element[] = controlsIn(area);
  const earlier = new Set(controls.slice(0, controls.indexOf(control)));
  const below = places.filter((place) => place.area !== area && place.area.isConnected);
  places = [...below, { control, area, boxes, earlier }];
}

/** Takes the next control in the smallest box that still has any, or else its last. */
function handOn() {
  timer = undefined;
  if (!isLost()) return;

  places = places.filter(({ area }) => area.isConnected);
  const place = places.at(-1);

  for (const box of place?.boxes ?? []) {
    const shown = controlsIn(box).filter((control) => control.getClientRects().length > 0);
    const neighbour = shown.find((control) => !place?.earlier.has(control)) ?? shown.at(-1);
    if (neighbour) {
      neighbour.focus();
      return notePlace();
    }
  }
}
