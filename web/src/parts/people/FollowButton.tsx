import { identify } from "../../backend/identity";
import { follow } from "../../backend/people";
import type { PlayerRef } from "../../backend/types";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import type { Ties } from "./useTies";

export function FollowButton({ whom, ties: { isFollowed, isBlocked, reload } }: { whom: PlayerRef; ties: Ties }) {
  async function followThem() {
    await identify();
    await follow(whom);
    reload();
  }

  if (!isFollowed && !isBlocked) return <Button onClick={followThem}>{t("people-follow")}</Button>;
  return (
    <Link class="button" href="/friends">
      {t(isBlocked ? "people-is-blocked" : "people-following")}
    </Link>
  );
}
