let keyboardInUse = false;

addEventListener("keydown", () => (keyboardInUse = true), { capture: true });
addEventListener("pointerdown", () => (keyboardInUse = false), { capture: true });

/**
 * Puts the focus on the board within an element. Someone who is using the keyboard gets a cell. For anyone else
 * that would look like a move being aimed, so the board as a whole takes the focus, and hands it on at the first key.
 */
export function focusBoard(container: Element) {
  const target = keyboardInUse ? '.cell[tabindex="0"]' : ".board";
  container.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
}
