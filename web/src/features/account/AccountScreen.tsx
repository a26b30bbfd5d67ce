import { useEffect, useRef } from "preact/hooks";
import { loadMe, me } from "../../backend/identity";
import { useTitle } from "../../browser/title";
import { t } from "../../i18n";
import { Waiting } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { OwnAccount } from "./OwnAccount";
import { SignUpOrIn } from "./SignUpOrIn";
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

  function content() {
    if (player === undefined) return <Waiting loading={loading} failure={t("account-failed")} />;
    return player?.account ? <OwnAccount player={player} /> : <SignUpOrIn />;
  }

  return (
    <main ref={main} class="page account" tabIndex={-1}>
      {content()}
    </main>
  );
}
