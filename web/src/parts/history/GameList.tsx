import { useRef } from "preact/hooks";
import type { Game, Games } from "../../backend/types";
import { keepPlace, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { isBlank } from "../game/seats";
import { GameGrid } from "./GameGrid";

/** The server's. A shorter page is the last. */
const PAGE_SIZE = 20;

interface Props {
  /** The first page, or the one after the game `before`. */
  getPage: (before?: string) => Promise<Games>;
  whenEmpty: string;
}

/** Games, newest first, a page at a time. The address holds how many pages are open. */
export function GameList({ getPage, whenEmpty }: Props) {
  const wantedPages = Math.max(Number(place().get("pages")) || 1, 1);
  const wantedGames = wantedPages * PAGE_SIZE;
  const fetched = useRef<Game[][]>([]);

  // Pages that have come are kept, so that one more, or another try, asks only for those that are missing.
  async function* loadPages(cancelled: AbortSignal) {
    let pages = fetched.current;
    while (listed(pages).length < wantedGames && mayHaveMore(pages) && !cancelled.aborted) {
      const { games } = await getPage(pages.at(-1)?.at(-1)?.id);
      pages = [...pages, games];
      fetched.current = pages;
      if (listed(pages).length > 0) yield pages;
    }
    yield pages;
  }

  const loading = useLoad(loadPages, [wantedPages], { keepPrevious: true });
  const pages = loading.answer;
  if (!pages) return <Waiting loading={loading} failure={t("history-failed")} />;

  const games = listed(pages);
  if (games.length === 0) return <p class="soft">{whenEmpty}</p>;

  return (
    <>
      <GameGrid games={games.slice(0, wantedGames)} />
      {loading.problem && <Waiting loading={loading} failure={t("history-older-failed")} />}
      {!loading.problem && (games.length > wantedGames || mayHaveMore(pages)) && (
        <Button disabled={!loading.ended} onClick={() => keepPlace({ pages: wantedPages + 1 })}>
          {t("history-older")}
        </Button>
      )}
    </>
  );
}

const listed = (pages: Game[][]) => pages.flat().filter((game) => !isBlank(game));

const mayHaveMore = (pages: Game[][]) => pages.every((page) => page.length === PAGE_SIZE);
