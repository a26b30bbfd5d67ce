import type { ComponentType } from "preact";
import { getMe } from "../backend/players";
import { Problem } from "../backend/problem";
import { hasServer } from "../backend/reach";
import { loadWholeLanguage, t } from "../i18n";
import { WaitingScreen } from "../ui/Loaded";
import { useLoad } from "../ui/useLoad";
import { opensOffline } from "./offline/releases";

const LOAD_WITHIN = 30_000;

/** A browser remembers a script that failed to load, and screens share scripts. Only a reload asks for it again. */
let needsReload = false;

/** A screen whose script loads when it is first opened. */
export function lazyScreen<Props extends object>(importScreen: () => Promise<{ default: ComponentType<Props> }>) {
  let Screen: ComponentType<Props> | undefined;

  async function load() {
    if (needsReload) return reloadPage();

    try {
      const [script] = await Promise.all([Promise.race([importScreen(), deadline()]), loadWholeLanguage()]);
      Screen = script.default;
    } catch {
      needsReload = true;
      throw screenFailed();
    }
  }

  return function LazyScreen(props: Props) {
    const loading = useLoad(Screen ? null : load, []);
    return Screen ? <Screen {...props} /> : <WaitingScreen loading={loading} failure={t("shell-screen-failed")} />;
  };
}

// Not a temporary problem: trying again by itself could reload the page without end.
const screenFailed = () => new Problem("script", t("shell-screen-failed-detail"), false);

const deadline = () => new Promise<never>((_, reject) => setTimeout(reject, LOAD_WITHIN));

async function reloadPage() {
  if (!opensOffline()) await ensureHostIsThere();
  location.reload();
}

/** With the host away, a reload would leave only the browser's own error page. A static host has no API to ask. */
async function ensureHostIsThere() {
  if (hasServer) await getMe();
  else if (!navigator.onLine) throw screenFailed();
}
