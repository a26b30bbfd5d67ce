import { changeOpponent, clearTally } from "../../backend/games";
import { NINE, other } from "../../board/frame";
import { isOnline, seatOrder } from "../../parts/game/seats";
import { MusicPicker } from "../../parts/music/MusicPicker";
import { seriesText as text } from "../../strings/game";
import { levelTitle, terms } from "../../strings/terms";
import { confirm } from "../../ui/confirm";
import { Icon } from "../../ui/Icon";
import { attempt } from "../../ui/notice";
import type { AtTable } from "./Play";

/** What lasts from game to game: the opponent, the score and the music. */
export function Series({ table, game }: AtTable) {
  const { tally } = game;
  const [near, far] = seatOrder(game);
  const seated = game.you.length > 0;
  const clear = async () => (await confirm(text.askClear)) && table.command(clearTally);
  return (
    <div class="card rows series">
      {seated && !isOnline(game) ? (
        <Opponent table={table} game={game} />
      ) : (
        <div class="row">
          <span class="row-choice">
            <span class="row-label">{text.game}</span>
            {terms(game)}
          </span>
        </div>
      )}
      <div class="row">
        <span class="row-choice">
          <span class="row-label">{text.series}</span>
          <span class="tally">
            <b>{text.score(tally[near], tally[far])}</b> <span class="soft">· {text.draws(tally.draws)}</span>
          </span>
        </span>
        {seated && tally.x + tally.o + tally.draws > 0 && (
          <button type="button" class="row-button" onClick={() => attempt(clear)}>
            {text.clear}
          </button>
        )}
      </div>
      <MusicPicker />
    </div>
  );
}

function Opponent({ table, game }: AtTable) {
  const locked = game.moves.length > 0 || game.status === "over";
  const current = String(game.players[other(game.host)]?.level ?? 0);

  async function change(select: HTMLSelectElement) {
    const level = Number(select.value);
    select.value = current;
    await table.command((id) => changeOpponent(id, level ? { opponent: "computer", level } : { opponent: "local" }));
  }

  return (
    <div class="row">
      <label class="row-choice">
        <span class="row-label">{text.opponent}</span>
        <select
          value={current}
          disabled={locked}
          aria-describedby={locked ? "opponent-locked" : undefined}
          onChange={({ currentTarget }) => attempt(() => change(currentTarget))}
        >
          <option value="0">{text.person}</option>
          <optgroup label={text.computer}>
            {[...NINE, 10].map((level) => (
              <option key={level} value={level}>
                {levelTitle(level)}
              </option>
            ))}
          </optgroup>
        </select>
      </label>
      {locked && (
        <small id="opponent-locked" class="locked">
          {text.locked}
          <Icon name="lock" />
        </small>
      )}
    </div>
  );
}
