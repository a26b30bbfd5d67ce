import { useState } from "preact/hooks";
import { removeEntrant, renameEntrant } from "../../backend/tournaments";
import type { Standing, Tournament } from "../../backend/types";
import { t } from "../../i18n";
import { RenameForm } from "../../parts/together/RenameForm";
import { Panel } from "../../parts/together/Screen";
import { points } from "../../parts/together/tournament";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import type { TournamentProps } from "./props";

export function Standings({ tournament, show }: TournamentProps) {
  const { standings, players, hosting, status } = tournament;
  const [edited, setEdited] = useState<Standing>();
  const brokenTies = scoresOfBrokenTies(standings);

  return (
    <Panel isPrinted title={t("tournament-standings", { status })} detail={t("tournament-players", { players })}>
      {players > 0 && (
        <table class="ranking">
          <thead>
            <tr>
              <th scope="col">{t("together-rank")}</th>
              <th scope="col">{t("together-name")}</th>
              <th scope="col">{t("together-points")}</th>
              {hosting && <td />}
            </tr>
          </thead>
          <tbody>
            {standings.map((row, index) => (
              <tr key={row.number} class={row.you ? "own" : undefined}>
                <td>{status === "waiting" ? index + 1 : row.rank}</td>
                <th scope="row">
                  <bdi>{row.name}</bdi> {row.streak && status !== "over" && <Streak />}
                  <small>{notes(row, tournament, brokenTies.has(row.score))}</small>
                </th>
                <td class="points">{points(row.score)}</td>
                {hosting && (
                  <td class="row-action">
                    <IconButton
                      icon="pencil"
                      label={t("together-change", { name: row.name })}
                      onClick={() => setEdited(row)}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {edited && (
        <EntrantDialog tournament={tournament} show={show} entrant={edited} onClose={() => setEdited(undefined)} />
      )}
    </Panel>
  );
}

/** The scores among whose players the tie-break decides a place. */
function scoresOfBrokenTies(standings: Standing[]): Set<number> {
  const parted = standings.filter(({ score, rank }, index) => {
    const above = standings[index - 1];
    return above?.score === score && above.rank !== rank;
  });
  return new Set(parted.map(({ score }) => score));
}

function notes(row: Standing, { status }: Tournament, isInBrokenTie: boolean): string {
  const { bot, wins, draws, losses, state, tiebreak } = row;
  const facts = [
    bot && t("seat-bot"),
    wins + draws + losses > 0 && t("tournament-record", { wins, draws, losses }),
    status === "playing" && state !== "waiting" && t("tournament-state", { state }),
    status === "over" && isInBrokenTie && t("tournament-tiebreak", { tiebreak }),
  ];
  return facts.filter(Boolean).join(" · ");
}

function Streak() {
  return (
    <span class="streak-flame" role="img" aria-label={t("tournament-streak")} title={t("tournament-streak")}>
      <Icon name="flame" />
    </span>
  );
}

function EntrantDialog({
  tournament: { id },
  show,
  entrant: { number, name },
  onClose,
}: TournamentProps & { entrant: Standing; onClose: () => void }) {
  async function rename(newName: string) {
    show(await renameEntrant(id, number, newName));
    onClose();
  }

  async function remove() {
    const question = () => ({
      title: t("together-remove-question", { name }),
      detail: t("host-remove-detail"),
      yes: t("together-remove"),
    });
    if (!(await confirm(question))) return;

    show(await removeEntrant(id, number));
    onClose();
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <RenameForm current={name} onRename={rename} />
      <Button onClick={remove}>{t("together-remove")}</Button>
    </Dialog>
  );
}
