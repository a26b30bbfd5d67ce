// What the screens that show a tournament read from it.
import { getClubInvitation } from "../../backend/clubs";
import { getTournamentInvitation } from "../../backend/tournaments";
import type { Tournament } from "../../backend/types";
import { t } from "../../i18n";
import { useLoad } from "../../ui/useLoad";
import { rulesName, timeControl } from "../game/terms";
import { clockFace } from "../game/time";
import { useSecondsUntil } from "../game/useNow";

export const ownRow = ({ standings }: Tournament) => standings.find(({ you }) => you);

/** "3½". */
export function points(score: number): string {
  const whole = Math.floor(score);
  return whole === score ? String(score) : `${whole || ""}½`;
}

/** "Arena, 20 minutes · Ultimate · 3+2". Once it is over the length is left out, as it may have ended early. */
export function summary({ status, system, minutes, rounds, rules, clock }: Tournament): string {
  const format =
    status === "over"
      ? t("host-system-name", { system })
      : t("tournament-format", { system, minutes: minutes ?? 0, rounds: rounds ?? 0 });
  return [format, rulesName(rules), timeControl(clock)].join(" · ");
}

/** The seconds that an arena has left. */
export function useSecondsLeft({ ends_at, paused_at, minutes, status }: Tournament): number {
  const running = useSecondsUntil(status === "playing" ? ends_at : null);

  if (status === "waiting") return (minutes ?? 0) * 60;
  return ends_at && paused_at ? Math.ceil((ends_at - paused_at) / 1000) : running;
}

/** The rounds of a Swiss after which everyone has met everyone. */
export const mostRounds = ({ players, round }: Tournament) => Math.max(players - 1 + (players % 2), round ?? 0, 1);

/** How far it has come: an arena's time, or the round of a Swiss. */
export function useProgress(tournament: Tournament): string {
  const seconds = useSecondsLeft(tournament);
  const { round, rounds } = tournament;

  return rounds
    ? t("tournament-round", { round: round || 1, rounds: Math.min(rounds, mostRounds(tournament)) })
    : clockFace(seconds * 1000, false);
}

/** The code and the link to pass on. A club's tournament is reached through the club, whose host alone has those. */
export function useWayIn({ id, code, club, hosting, open }: Tournament) {
  async function load() {
    if (!club) return { code, link: await getTournamentInvitation(id) };

    const link = await getClubInvitation(club);
    return { code: link.url.slice(link.url.lastIndexOf("/") + 1), link };
  }

  return useLoad(open && (hosting || !club) ? load : null, [id]).answer;
}
