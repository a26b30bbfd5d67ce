import { t } from "../../i18n";
import { CoachText } from "../../parts/coach/CoachText";
import { Icon, IconButton } from "../../ui/Icon";
import { attempt } from "../../ui/notice";
import type { Hinting } from "./useHint";
import "./hint.css";

export function HintCard({ hint: { words, revealed, pointers, ask, dismiss } }: { hint: Hinting }) {
  if (!words) return null;
  return (
    <section class="card hint" aria-label={t("action-hint")}>
      <Icon name="bulb" />
      <p>
        <span role="alert">
          <CoachText text={words} cellTones={pointers.cellTones} />
        </span>{" "}
        {!revealed && (
          <button type="button" onClick={() => attempt(ask)}>
            {t("action-show-move")}
          </button>
        )}
      </p>
      <IconButton icon="close" label={t("shell-close")} onClick={dismiss} />
    </section>
  );
}
