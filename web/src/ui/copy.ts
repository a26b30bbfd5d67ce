import { t } from "../i18n";
import { notify } from "./notice";

/** Copies the text in a field. Over plain HTTP there is no clipboard API, but the older command still works. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement | null, done = t("shell-copied")) {
  if (!field) return;
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  notify(copied || document.execCommand("copy") ? done : t("shell-copy-by-hand"));
}
