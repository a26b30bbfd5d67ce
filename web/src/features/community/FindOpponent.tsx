import { t } from "../../i18n";
import { mode } from "../../parts/setup/setup";

/** Leads to the start screen, with quick pairing chosen. */
export function FindOpponent() {
  return (
    <a class="button primary" href="/" onClick={() => (mode.value = "pairing")}>
      {t("community-find-opponent")}
    </a>
  );
}
