import { identify, identityChanges } from "../../backend/identity";
import { follow, getFriends } from "../../backend/people";
import type { Whom } from "../../backend/types";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { useLoad } from "../../ui/useLoad";

export function FollowButton({ whom, name, isAccount }: { whom: Whom; name: string; isAccount: boolean }) {
  const loading = useLoad(getFriends, [identityChanges.value]);
  const isFollowed = loading.answer?.friends.some((friend) => friend.name === name && friend.account === isAccount);

  async function followThem() {
    await identify();
    await follow(whom);
    loading.retry();
  }

  if (!isFollowed) return <Button onClick={followThem}>{t("people-follow")}</Button>;
  return (
    <Link class="button" href="/friends">
      {t("people-following")}
    </Link>
  );
}
