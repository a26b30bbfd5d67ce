import { useEffect, useRef, useState } from "preact/hooks";
import { watchOnlineGame } from "../../backend/games";
import type { Game, Mark } from "../../backend/types";
import { Board } from "../../board/Board";
import { frameOf } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { Clock } from "../../parts/game/Clock";
import { nameOf } from "../../parts/game/seats";
import { headline } from "../../parts/game/sentences";

/** More could not be read from the back of a room. */
const MOST_BOARDS = 8;

/** The leaders' games. A board keeps its place for as long as it is shown. */
export function LiveBoards({ ids }: { ids: string[] }) {
  const shown = useRef<string[]>([]);
  const newcomers = ids.filter((id) => !shown.current.includes(id));
  const kept = shown.current.flatMap((id) => (ids.includes(id) ? id : newcomers.splice(0, 1)));
  shown.current = [...kept, ...newcomers].slice(0, MOST_BOARDS);

  const rows = shown.current.length > 3 ? 2 : 1;
  const columns = Math.ceil(shown.current.length / rows);
  return (
    <ul class="wall-boards" style={{ "--rows": rows, "--columns": columns }}>
      {shown.current.map((id) => (
        <LiveBoard key={id} id={id} />
      ))}
    </ul>
  );
}

function LiveBoard({ id }: { id: string }) {
  const [game, setGame] = useState<Game>();
  useEffect(() => watchOnlineGame(id, { onState: setGame }), [id]);
  if (!game) return <li />;

  return (
    <li>
      <Side game={game} mark="x" />
      <Board frame={frameOf(game)} description={headline(game)} />
      <Side game={game} mark="o" />
    </li>
  );
}

function Side({ game, mark }: { game: Game; mark: Mark }) {
  return (
    <p class="wall-side">
      <MarkIcon mark={mark} />
      <bdi>{nameOf(game, mark)}</bdi>
      {game.clock && <Clock game={game} clock={game.clock} mark={mark} />}
    </p>
  );
}
