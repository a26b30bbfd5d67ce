import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../../backend/problem";
import { t } from "../../i18n";
import { attempt } from "../../ui/notice";
import type { Shared } from "./shared";

const LOAD_WITHIN = 30_000;

type DialogModule = typeof import("./ShareDialog");

/** Gives the way to open the dialog that shares something, and that dialog, to render. Its script loads on demand. */
export function useSharing(shared: Shared) {
  const [opened, setOpened] = useState<DialogModule>();
  const open = () => attempt(async () => setOpened(await loadDialog()));
  const close = () => setOpened(undefined);

  // The portal keeps it from the styles of whatever holds the button.
  const dialog = opened && createPortal(<opened.ShareDialog shared={shared} onClose={close} />, document.body);
  return { open, dialog };
}

/** Not even after a failure is it asked for again, since it would then come without its styles. A reload brings both. */
let loading: Promise<DialogModule> | undefined;

async function loadDialog(): Promise<DialogModule> {
  const deadline = new Promise<never>((_, reject) => setTimeout(reject, LOAD_WITHIN));

  try {
    loading ??= import("./ShareDialog");
    return await Promise.race([loading, deadline]);
  } catch {
    throw new Problem("script", t("share-not-loaded"), false);
  }
}
