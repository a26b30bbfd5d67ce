import { t } from "../i18n";
import { notify } from "./notice";

/** Copies the text in a field. Over plain HTTP there is no clipboard API, but the older command still works. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement | null, done = t("shell-copied")) {
  if (!field) return;

  field.select();
  const copied = (await writeToClipboard(field.value)) || document.execCommand("copy");
  notify(copied ? done : t("shell-copy-by-hand"));
}

async function writeToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
