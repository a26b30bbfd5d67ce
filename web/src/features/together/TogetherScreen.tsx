import { useState } from "preact/hooks";
import { getMyClubs } from "../../backend/clubs";
import { identityChanges } from "../../backend/identity";
import { getMyTournaments } from "../../backend/tournaments";
import { t } from "../../i18n";
import { Emblem } from "../../parts/player/Emblem";
import { Columns, Item, Panel, Screen, Stack } from "../../parts/together/Screen";
import { TournamentList } from "../../parts/together/TournamentList";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { CodeForm } from "./CodeForm";
import { NewClubDialog } from "./NewClubDialog";

export default function TogetherScreen() {
  return (
    <Screen title={t("together-title")} summary={t("together-summary")}>
      <Columns>
        <Stack>
          <Panel title={t("together-have-code")}>
            <CodeForm />
          </Panel>
          <Clubs />
        </Stack>
        <Stack>
          <Tournaments />
          <Panel title={t("together-friends")} detail={t("together-friends-detail")}>
            <Link class="button" href="/friends">
              {t("together-to-friends")}
            </Link>
          </Panel>
        </Stack>
      </Columns>
    </Screen>
  );
}

function Clubs() {
  const loading = useLoad(getMyClubs, [identityChanges.value]);
  const [isFounding, setIsFounding] = useState(false);

  return (
    <Panel title={t("together-clubs")} detail={t("together-clubs-detail")}>
      <Loaded loading={loading} failure={t("together-clubs-failed")}>
        {({ clubs }) =>
          clubs.length > 0 && (
            <ul class="items">
              {clubs.map(({ id, name, hosting }) => (
                <Item
                  key={id}
                  picture={<Emblem name={name} />}
                  name={name}
                  href={`/club/${id}`}
                  detail={t(hosting ? "together-host" : "together-member")}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Button onClick={() => setIsFounding(true)}>{t("together-found-club")}</Button>
      {isFounding && <NewClubDialog onClose={() => setIsFounding(false)} />}
    </Panel>
  );
}

function Tournaments() {
  const loading = useLoad(getMyTournaments, [identityChanges.value]);

  return (
    <Panel title={t("together-tournaments")} detail={t("together-tournaments-detail")}>
      <Link class="button" href="/host">
        {t("together-host-tournament")}
      </Link>
      <Loaded loading={loading} failure={t("together-tournaments-failed")}>
        {({ tournaments }) => tournaments.length > 0 && <TournamentList tournaments={tournaments} />}
      </Loaded>
    </Panel>
  );
}
