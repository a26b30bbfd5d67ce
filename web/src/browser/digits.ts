const ARABIC_DIGIT = /[\u0660-\u0669\u06F0-\u06F9]/g;
const OTHER_POINT = /[\u066B\u3002]/g;

/**
 * For a field's `onBeforeInput`: what an Arabic or a Chinese keyboard types goes in as plain digits and letters.
 * A number field would drop it before any other event, and only this command can type at its caret.
 */
export function typePlainly(event: InputEvent) {
  const typed = event.data ?? "";
  const plain = typed
    .normalize("NFKC")
    .replace(ARABIC_DIGIT, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(OTHER_POINT, ".");
  if (plain === typed || !event.cancelable) return;

  event.preventDefault();
  document.execCommand("insertText", false, plain);
}
