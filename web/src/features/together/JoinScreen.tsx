import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { getClub, joinClub, lookUpCode } from "../../backend/clubs";
import { accountName, identify } from "../../backend/identity";
import type { Club, Destination } from "../../backend/types";
import { navigate, useVisit } from "../../browser/navigation";
import { t } from "../../i18n";
import { hasPlayed } from "../../parts/progress/hasPlayed";
import { NameField } from "../../parts/setup/NameField";
import { ownName } from "../../parts/setup/setup";
import { Screen } from "../../parts/together/Screen";
import { Form } from "../../ui/Form";
import { Waiting } from "../../ui/Loaded";
import { attempt } from "../../ui/notice";
import { useLoad } from "../../ui/useLoad";
import { CodeForm } from "./CodeForm";

/** Leads on from a code, or asks for one. The code leaves the history, since the next pupil may have this device. */
export default function JoinScreen({ code }: { code?: string }) {
  const loading = useLoad(code ? () => lookUpCode(code) : null, [code, useVisit()]);
  const { answer: found, problem } = loading;

  useEffect(() => {
    if (found?.kind === "tournament") navigate(`/tournament/${found.id}`, { replace: true });
    else if (found?.joined) attempt(async () => enter(await getClub(found.id)));
  }, [found]);

  if (code && found && found.kind !== "tournament" && !found.joined) return <Admission code={code} club={found} />;

  const isRefused = problem && problem.code !== "unreachable";
  return (
    <Screen isNarrow title={t("together-have-code")} summary={t("together-code-detail")}>
      <div class="card stack panel">
        <CodeForm key={code} initial={code} replace />
        {isRefused ? (
          <p role="alert">{problem.message}</p>
        ) : (
          code && <Waiting loading={loading} failure={t("together-code-failed")} />
        )}
      </div>
    </Screen>
  );
}

/** Whoever comes while a tournament is on has come for that. */
function enter({ id, tournaments }: Club) {
  const today = tournaments.find(({ status }) => status !== "over");

  hasPlayed.value = true;
  navigate(today ? `/tournament/${today.id}` : `/club/${id}`, { replace: true });
}

function Admission({ code, club }: { code: string; club: Destination }) {
  const name = useSignal(accountName.value || ownName.value);
  const asksName = !club.member && !club.made_up_names;

  async function join() {
    await identify();
    enter(await joinClub(code, asksName ? name.value : undefined));
  }

  return (
    <Screen isNarrow title={club.name}>
      <Form class="card stack panel" onSubmit={join}>
        <p>{club.member ? t("together-welcome-back", { name: club.member }) : t("together-welcome")}</p>
        {asksName && <NameField label={t("setup-your-name")} name={name} fallback={t("setup-guest")} />}
        {!club.member && <small>{t(asksName ? "together-name-seen" : "together-name-made-up")}</small>}
        <button type="submit" class="button primary">
          {t(club.member ? "together-take-place" : "together-join-club")}
        </button>
      </Form>
      {!club.member && (
        <div class="card stack panel">
          <p class="soft">{t("together-been-before")}</p>
          <CodeForm replace isPersonal />
        </div>
      )}
    </Screen>
  );
}
