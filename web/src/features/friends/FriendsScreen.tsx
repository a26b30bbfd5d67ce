import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { identify, identityChanges } from "../../backend/identity";
import { challenges, onlineGames } from "../../backend/inbox";
import { follow, getFriends, getScore, unblock, unfollow } from "../../backend/people";
import type { Blocked, Friend } from "../../backend/types";
import { t } from "../../i18n";
import { profileOf } from "../../parts/game/seats";
import { terms } from "../../parts/game/terms";
import { BlockOrReport } from "../../parts/people/BlockOrReport";
import { ChallengeDialog } from "../../parts/people/ChallengeDialog";
import { Emblem } from "../../parts/player/Emblem";
import { NameField } from "../../parts/setup/NameField";
import { Item, Panel, Screen } from "../../parts/together/Screen";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { Link } from "../../ui/Link";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import "./friends.css";

const REFRESH_EVERY = 5000;

export default function FriendsScreen() {
  const loading = useLoad(getFriends, [identityChanges.value], { refreshEvery: REFRESH_EVERY });
  const refresh = loading.retry;

  return (
    <Screen isNarrow title={t("together-friends")} above={{ href: "/together", label: t("together-title") }}>
      <Challenges />
      <Loaded loading={loading} failure={t("people-failed")}>
        {({ friends, blocked }) => (
          <>
            <Panel title={t("people-followed")} detail={friends.length === 0 ? t("people-no-friends") : undefined}>
              <ul class="items">
                {friends.map((friend) => (
                  <FriendItem key={friend.id} friend={friend} refresh={refresh} />
                ))}
              </ul>
              <FollowByName refresh={refresh} />
            </Panel>
            {blocked.length > 0 && <BlockedList blocked={blocked} refresh={refresh} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Challenges() {
  if (challenges.value.length === 0) return null;

  return (
    <Panel title={t("people-challenges")}>
      <ul class="items">
        {challenges.value.map(({ game, from, ...played }) => (
          <Item key={game} picture={<Emblem name={from.name} />} name={from.name} detail={terms(played)}>
            <Link
              class="button primary"
              href={`/game/${game}`}
              aria-label={t("people-answer-named", { name: from.name })}
            >
              {t("people-answer")}
            </Link>
          </Item>
        ))}
      </ul>
    </Panel>
  );
}

function FollowByName({ refresh }: { refresh: () => void }) {
  const name = useSignal("");

  async function add() {
    await identify();
    await follow({ name: name.value });
    name.value = "";
    refresh();
  }

  return (
    <Form class="ask" onSubmit={add}>
      <NameField label={t("people-account-name")} name={name} fallback="" />
      <button type="submit" class="button" disabled={!name.value.trim()}>
        {t("people-follow")}
      </button>
    </Form>
  );
}

function FriendItem({ friend: { id, name, account, online }, refresh }: { friend: Friend; refresh: () => void }) {
  const score = useLoad(() => getScore(id), [id]).answer;
  const [isChallenging, setIsChallenging] = useState(false);
  const hasPlayed = score && score.wins + score.draws + score.losses > 0;
  const isChallenged = onlineGames.value?.some(({ invited, status }) => invited === name && status === "waiting");

  const detail = (
    <>
      <span class={online ? "friend-online" : undefined}>{t(online ? "people-online" : "people-offline")}</span>
      {isChallenged && ` · ${t("people-challenged")}`}
      {hasPlayed && ` · ${t("people-score", score)}`}
    </>
  );

  return (
    <Item picture={<Emblem name={name} />} name={name} detail={detail} href={account ? profileOf(name) : undefined}>
      <Button primary={online} label={t("people-challenge-named", { name })} onClick={() => setIsChallenging(true)}>
        {t("people-challenge")}
      </Button>
      {isChallenging && (
        <ChallengeDialog whom={{ friend: id }} name={name} isOnline={online} onClose={() => setIsChallenging(false)} />
      )}
      <BlockOrReport whom={{ friend: id }} name={name} onBlocked={refresh}>
        <Button onClick={() => unfollow(id).then(refresh)}>{t("people-unfollow")}</Button>
      </BlockOrReport>
    </Item>
  );
}

function BlockedList({ blocked, refresh }: { blocked: Blocked[]; refresh: () => void }) {
  return (
    <Panel title={t("people-blocked-title")}>
      <ul class="items">
        {blocked.map(({ id, name }) => (
          <Item key={id} name={name}>
            <Button label={t("people-unblock-named", { name })} onClick={() => unblock(id).then(refresh)}>
              {t("people-unblock")}
            </Button>
          </Item>
        ))}
      </ul>
    </Panel>
  );
}
