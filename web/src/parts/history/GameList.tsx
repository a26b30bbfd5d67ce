import { useEffect, useState } from "preact/hooks";
import type { Game, Games } from "../../backend/types";
import { Board } from "../../board/Board";
import { frameOf } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { t } from "../../i18n";
import { historyText as text } from "../../strings/history";
import { terms } from "../../strings/terms";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Loaded";
import { attempt } from "../../ui/notice";
import { nameOf, seatOrder, standingOf } from "../game/seats";
import { headline } from "../game/sentences";
import "./history.css";

const PAGE = 20;

/** The games of a route that gives them a page at a time, newest first. */
export function GameList({ getPage, whenEmpty }: { getPage: (before?: string) => Promise<Games>; whenEmpty: string }) {
  const [games, setGames] = useState<Game[]>();
  const [more, setMore] = useState(false);

  async function load(before: Game[]) {
    const last = before.at(-1);
    const page = await getPage(last?.id);
    setGames([...before, ...page.games]);
    setMore(page.games.length === PAGE);
  }

  useEffect(() => void attempt(() => load([])), []);

  if (!games) return <Waiting loading={{ retry: () => load([]) }} failure={t("shell-load-failed")} />;
  if (games.length === 0) return <p class="soft">{whenEmpty}</p>;
  return (
    <>
      <ul class="game-list">
        {games.map((game) => (
          <li key={game.id}>
            <Entry game={game} />
          </li>
        ))}
      </ul>
      {more && <Button onClick={() => load(games)}>{text.more}</Button>}
    </>
  );
}

function Entry({ game }: { game: Game }) {
  const resumable = game.status !== "over" && game.you.length > 0;
  return (
    <a class="card" href={`/game/${game.id}`}>
      <div aria-hidden="true">
        <Board frame={frameOf(game)} />
      </div>
      <div class="game-facts">
        {seatOrder(game).map((mark) => {
          const seat = game.players[mark];
          return (
            <p key={mark}>
              <MarkIcon mark={mark} />
              <bdi>{nameOf(game, mark)}</bdi> <small>{seat && standingOf(seat)}</small>
            </p>
          );
        })}
        <span class={game.result ?? undefined}>
          {game.status === "waiting" ? text.waiting : game.status === "playing" ? text.playing : headline(game)}
        </span>
        <small>
          {terms(game)} · {text.date(game.created_at)}
        </small>
      </div>
      <span class={resumable ? "game-verb resumable" : "game-verb"}>{resumable ? text.resume : text.replay}</span>
    </a>
  );
}
