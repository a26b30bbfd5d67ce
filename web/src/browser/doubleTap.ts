// Makes a double tap one tap, on every screen. The first tap often changes what lies under the finger, so the second
// is judged by its time and place, whatever it lands on. Keys are never held back.

/** Two touches this close in time and place are one double tap. A cell on a phone is wider than that. */
const WITHIN_MILLISECONDS = 500;
const WITHIN_PIXELS = 28;

interface Tap {
  press: PointerEvent;
  control: Element | null;
}

let current: Tap | undefined;
let previous: Tap | undefined;

export function ignoreSecondTaps() {
  addEventListener("pointerdown", beginTap, { capture: true });
  addEventListener("pointercancel", () => (current = undefined), { capture: true });
  addEventListener("mousedown", guardFocus, { capture: true });
  addEventListener("click", guardClick, { capture: true });
}

/** Whether a tap of the last so many milliseconds would hit an element if it were repeated. */
export function liesUnderLastTap(element: Element, milliseconds: number): boolean {
  if (!current || performance.now() - current.press.timeStamp > milliseconds) return false;

  const { clientX: x, clientY: y } = current.press;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < WITHIN_PIXELS;
}

function beginTap(press: PointerEvent) {
  const target = press.target instanceof Element ? press.target : null;
  previous = current;
  current = { press, control: target?.closest("a, button, label, summary") ?? target };
}

function isSecondTap(event: MouseEvent): boolean {
  const byKeyboard = event.detail === 0;
  if (byKeyboard || !current || !previous) return false;

  // The system counts a mouse's clicks, at the speed that its user chose. Phones do not count taps alike.
  if (current.press.pointerType === "mouse") return event.detail > 1;

  const first = previous.press;
  const second = current.press;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < WITHIN_MILLISECONDS && distance < WITHIN_PIXELS;
}

const hitSameControl = () => current?.control === previous?.control;

/** Keeps a second tap from focusing or opening something new. In one place, it still selects a word. */
function guardFocus(event: MouseEvent) {
  if (isSecondTap(event) && !hitSameControl()) event.preventDefault();
}

/** A control that is meant to be tapped quickly, such as "next move", has or stands within `data-repeats`. */
function guardClick(event: MouseEvent) {
  const repeats = hitSameControl() && current?.control?.closest("[data-repeats]");
  if (!isSecondTap(event) || repeats) return;

  event.preventDefault();
  event.stopImmediatePropagation();
}
