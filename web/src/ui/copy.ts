import { shell } from "../strings/shell";
import { notify } from "./notice";

/** Copies the text in a field. Over plain HTTP there is no clipboard API, but the older command still works. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement | null, done = shell.copied) {
  if (!field) return;
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  notify(copied || document.execCommand("copy") ? done : shell.copyByHand);
}
