import { getClub } from "../../backend/clubs";
import { identityChanges } from "../../backend/identity";
import { placeChoice } from "../../browser/navigation";
import { t } from "../../i18n";
import { Screen } from "../../parts/together/Screen";
import { Link } from "../../ui/Link";
import { WaitingScreen } from "../../ui/Loaded";
import { Segmented } from "../../ui/Segmented";
import { useLoad } from "../../ui/useLoad";
import { Events } from "./Events";
import { Members } from "./Members";
import { Practice } from "./Practice";
import "./club.css";

const REFRESH_EVERY = 3000;

const sections = { events: Events, practice: Practice, members: Members };
const tabs = ["events", "practice", "members"] as const;
const tab = placeChoice("tab", tabs);

export default function ClubScreen({ id }: { id: string }) {
  const loading = useLoad(() => getClub(id), [id, identityChanges.value], {
    refreshEvery: REFRESH_EVERY,
    hasWords: true,
  });
  const { answer: club, problem } = loading;

  if (problem?.code === "not_found" || problem?.code === "not_signed_in") return <NotAMember />;
  if (!club) return <WaitingScreen loading={loading} failure={t("club-failed")} />;

  const name = club.members.find(({ you }) => you)?.name ?? "";
  const summary = t("club-summary", { name, members: club.members.length });
  const Section = sections[tab.value];

  return (
    <Screen title={club.name} summary={summary} above={{ href: "/together", label: t("together-title") }}>
      <div class="club-tabs unprinted">
        <Segmented label={t("club-sections")} choice={tab} values={tabs} render={(it) => t("club-tab", { tab: it })} />
      </div>
      {problem && <p role="alert">{problem.message}</p>}
      <Section club={club} change={(request) => request.then(loading.retry)} />
    </Screen>
  );
}

function NotAMember() {
  return (
    <Screen isNarrow title={t("club-closed")} summary={t("club-closed-detail")}>
      <Link class="button primary" href="/join">
        {t("club-enter-code")}
      </Link>
    </Screen>
  );
}
