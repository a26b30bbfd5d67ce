import { renew } from "../../backend/clubs";
import { t } from "../../i18n";
import { Columns, Panel, Stack } from "../../parts/together/Screen";
import { TournamentList } from "../../parts/together/TournamentList";
import { points } from "../../parts/together/tournament";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { Link } from "../../ui/Link";
import type { ClubProps } from "./props";

export function Events({ club, change }: ClubProps) {
  const { id, hosting, tournaments } = club;

  return (
    <Columns>
      <Stack>
        <Panel
          title={t("together-tournaments")}
          detail={tournaments.length === 0 ? t("club-no-tournaments") : undefined}
        >
          {hosting && (
            <Link class="button primary" href={`/host?club=${id}`}>
              {t("together-host-tournament")}
            </Link>
          )}
          {tournaments.length > 0 && <TournamentList tournaments={tournaments} />}
        </Panel>
      </Stack>
      <Stack>
        <Season club={club} change={change} />
      </Stack>
    </Columns>
  );
}

function Season({ club: { id, hosting, season, season_since }, change }: ClubProps) {
  async function beginAnew() {
    const question = () => ({
      title: t("club-season-question"),
      detail: t("club-season-warning"),
      yes: t("club-new-season"),
    });
    if (await confirm(question)) await change(renew(id, "season"));
  }

  if (season.length === 0) return <Panel title={t("club-season")} detail={t("club-season-empty")} />;
  return (
    <Panel isPrinted title={t("club-season")} detail={t("club-season-detail", { date: new Date(season_since) })}>
      <table class="ranking">
        <thead>
          <tr>
            <th scope="col">{t("together-rank")}</th>
            <th scope="col">{t("together-name")}</th>
            <th scope="col">{t("club-games")}</th>
            <th scope="col">{t("together-points")}</th>
          </tr>
        </thead>
        <tbody>
          {season.map((row) => (
            <tr key={row.name} class={row.you ? "own" : undefined}>
              <td>{season.findIndex((other) => other.points === row.points && other.games === row.games) + 1}</td>
              <th scope="row">
                <bdi>{row.name}</bdi>
                <small>{t("club-attendance", { tournaments: row.tournaments, won: row.first_places })}</small>
              </th>
              <td>{row.games}</td>
              <td class="points">{points(row.points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {hosting && (
        <div class="buttons">
          <Button onClick={() => print()}>{t("together-print")}</Button>
          <Button onClick={beginAnew}>{t("club-new-season")}</Button>
        </div>
      )}
    </Panel>
  );
}
