import { hasServer } from "../../backend/reach";
import { t } from "../../i18n";
import { Link } from "../../ui/Link";

/** What else there is under Play, at the foot of the screen. */
export function OtherWays() {
  return (
    <p class="other-ways">
      <Link href="/opponents">{t("start-opponents")}</Link>
      {hasServer && <Link href="/watch">{t("start-watch")}</Link>}
      {hasServer && <Link href="/together">{t("start-together")}</Link>}
    </p>
  );
}
