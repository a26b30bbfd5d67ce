import { getMyGames, lateLists } from "../../backend/games";
import type { Game } from "../../backend/types";
import { t } from "../../i18n";
import { isBlank, ownMark } from "../../parts/game/seats";
import { GameGrid } from "../../parts/history/GameGrid";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { Section } from "./Section";

const SHOWN = 3;

export function Games() {
  const loading = useLoad(() => getMyGames(), [lateLists.value], { keepPrevious: true });
  const summary = record(loading.answer?.games ?? []);

  return (
    <Section title={t("you-games")} summary={summary} more={{ href: "/games", label: t("you-to-games") }}>
      <Loaded loading={loading} failure={t("history-failed")}>
        {({ games }) => <Latest games={games.filter((game) => !isBlank(game)).slice(0, SHOWN)} />}
      </Loaded>
    </Section>
  );
}

function Latest({ games }: { games: Game[] }) {
  if (games.length === 0) return <p class="card soft">{t("history-empty")}</p>;

  return <GameGrid games={games} />;
}

/** A game at one screen is no one's to have won. */
function record(games: Game[]): string {
  const decided = games.filter((game) => game.result && ownMark(game));
  if (decided.length === 0) return t("you-games-summary");

  const won = decided.filter((game) => game.result === ownMark(game)).length;
  const drawn = decided.filter((game) => game.result === "draw").length;
  return t("you-record", { won, drawn, lost: decided.length - won - drawn });
}
