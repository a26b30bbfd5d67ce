import type { Standing } from "../../backend/types";
import { t } from "../../i18n";
import { useNow } from "../../parts/game/useNow";
import { points } from "../../parts/together/tournament";
import { Icon } from "../../ui/Icon";

const ROWS = 12;
const LEADERS = 3;
const TURN_PAGE_EVERY = 6000;
const MOST_ARRIVALS = 60;

/** The leaders always, and the others a page at a time, so that all stay large enough to read. */
export function Ranks({ standings, isFinal }: { standings: Standing[]; isFinal: boolean }) {
  const perPage = ROWS - LEADERS;
  const pages = Math.max(1, Math.ceil((standings.length - LEADERS) / perPage));
  const page = Math.floor(useNow(pages > 1 ? 500 : null) / TURN_PAGE_EVERY) % pages;

  // The last page is a full one too.
  const from = Math.max(LEADERS, Math.min(LEADERS + page * perPage, standings.length - perPage));
  const shown = [...standings.slice(0, LEADERS), ...standings.slice(from, from + perPage)];
  return (
    <ol class="wall-ranks" aria-label={t("tournament-standings", { status: "playing" })}>
      {shown.map(({ number, rank, name, score, streak }, index) => (
        <li key={number} class={index < LEADERS ? "pinned" : undefined}>
          <span class={rank <= LEADERS && score > 0 ? "leader" : undefined}>{rank}</span> <bdi>{name}</bdi>{" "}
          {streak && !isFinal && <Icon name="flame" />} <b>{points(score)}</b>
        </li>
      ))}
    </ol>
  );
}

/** Before the start, each sees their own name come up. */
export function Arrivals({ standings }: { standings: Standing[] }) {
  const shown = standings.slice(-MOST_ARRIVALS);
  const columns = Math.ceil(Math.sqrt(Math.max(shown.length, 1) / 7));

  return (
    <ul
      class="wall-arrivals"
      style={{ "--columns": columns, "--rows": Math.max(8, Math.ceil(shown.length / columns)) }}
    >
      {shown.map(({ number, name }) => (
        <li key={number}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
