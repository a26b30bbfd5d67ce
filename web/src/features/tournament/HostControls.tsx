import { extendTournament, getResults, tellTournament } from "../../backend/tournaments";
import { download } from "../../browser/download";
import { t } from "../../i18n";
import { Panel } from "../../parts/together/Screen";
import { mostRounds } from "../../parts/together/tournament";
import { Button } from "../../ui/Button";
import { CalmButton } from "../../ui/CalmButton";
import { confirm } from "../../ui/confirm";
import { Link } from "../../ui/Link";
import type { TournamentProps } from "./props";

const MORE_MINUTES = 5;

export function HostControls({ tournament, show }: TournamentProps) {
  const { id, status, paused_at, system, players, next_round_at, minutes, rounds } = tournament;
  const isRoundRobin = status === "playing" && rounds !== null && rounds >= mostRounds(tournament);
  const tell = async (command: "start" | "pause" | "end") => show(await tellTournament(id, command));
  const extend = async () =>
    show(await extendTournament(id, system === "arena" ? { minutes: MORE_MINUTES } : { rounds: 1 }));

  async function end() {
    const question = () => ({ title: t("host-end-question"), detail: t("host-end-detail"), yes: t("host-end") });
    if (await confirm(question)) await tell("end");
  }

  const wall = (
    <Link class="button" href={`/wall/${id}`}>
      {t("host-wall")}
    </Link>
  );

  if (status === "over") {
    return (
      <Panel title={t("host-results")}>
        <div class="buttons">
          {wall}
          <Button onClick={() => print()}>{t("together-print")}</Button>
          <Button onClick={async () => download("ninefold-results.csv", await getResults(id))}>
            {t("host-spreadsheet")}
          </Button>
        </div>
      </Panel>
    );
  }

  return (
    <Panel title={t("host-controls")} detail={status === "waiting" ? t("host-joined", { players }) : undefined}>
      <div class="buttons">
        {status === "playing" && !paused_at ? (
          <CalmButton key="pause" onClick={() => tell("pause")}>
            {t("host-pause")}
          </CalmButton>
        ) : (
          <CalmButton key="start" primary onClick={() => tell("start")}>
            {t(paused_at ? "host-go-on" : "host-start")}
          </CalmButton>
        )}
        {wall}
      </div>
      <div class="buttons">
        {system === "swiss" && status === "playing" && (
          <Button disabled={!next_round_at || Boolean(paused_at)} onClick={() => tell("start")}>
            {t("host-next-round")}
          </Button>
        )}
        <CalmButton key={minutes ?? rounds} disabled={isRoundRobin} onClick={extend}>
          {t("host-extend", { system, minutes: MORE_MINUTES })}
        </CalmButton>
        <Button onClick={end}>{t("host-end")}</Button>
      </div>
    </Panel>
  );
}
