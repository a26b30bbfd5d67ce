import type { TournamentSummary } from "../../backend/types";
import { t } from "../../i18n";
import { Link } from "../../ui/Link";
import { Item } from "./Screen";

export function TournamentList({ tournaments }: { tournaments: TournamentSummary[] }) {
  return (
    <ul class="items">
      {tournaments.map(({ id, name, status, created_at, rank }) => (
        <Item
          key={id}
          name={name}
          href={`/tournament/${id}`}
          detail={t("together-event", { status, date: new Date(created_at), rank: rank ?? 0 })}
        >
          {status !== "over" && (
            <Link class="button primary" href={`/tournament/${id}`} aria-label={t("together-open-named", { name })}>
              {t("together-open")}
            </Link>
          )}
        </Item>
      ))}
    </ul>
  );
}
