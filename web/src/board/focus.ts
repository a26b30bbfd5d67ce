let keyboardInUse = false;
let lastFocused: Node | undefined;

addEventListener("keydown", () => (keyboardInUse = true), { capture: true });
addEventListener("pointerdown", () => (keyboardInUse = false), { capture: true });
addEventListener("focusin", ({ target }) => (lastFocused = target instanceof Node ? target : undefined));

/**
 * Puts the focus on the board within an element. Someone who is using the keyboard gets a cell. For anyone else
 * that would look like a move being aimed, so the board as a whole takes the focus, and hands it on at the first key.
 */
export function focusBoard(container: Element) {
  const target = keyboardInUse ? '.cell[tabindex="0"]' : ".board";
  container.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
}

/** Keeps the keyboard at the board, or on the screen around a picture, when the control that it was on has gone. */
export function rescueFocus(screen: HTMLElement) {
  if (!keyboardInUse || !lastFocused || lastFocused.isConnected) return;

  screen.focus({ preventScroll: true });
  focusBoard(screen);
}
