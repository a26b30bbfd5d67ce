import { useEffect, useRef } from "preact/hooks";
import { loadMe, me } from "../../backend/identity";
import { useTitle } from "../../browser/navigation";
import { t } from "../../i18n";
import { Waiting } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { Entrance } from "./Entrance";
import { OwnAccount } from "./OwnAccount";
import "./account.css";

export default function AccountScreen() {
  useTitle(t("shell-account"));
  const loading = useLoad(loadMe, []);
  const player = me.value;
  const main = useRef<HTMLElement>(null);
  // Signing in or out takes away the control that had the focus, so reading starts again at the top.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [player?.account]);
  return (
    <main ref={main} class="page account" tabIndex={-1}>
      {player === undefined ? (
        <Waiting loading={loading} failure={t("shell-load-failed")} />
      ) : player?.account ? (
        <OwnAccount player={player} />
      ) : (
        <Entrance />
      )}
    </main>
  );
}
