import { changeOpponent, clearTally } from "../../backend/games";
import type { Game, NewOpponent } from "../../backend/types";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { hasScore, isOnline, isSeated, seatOrder } from "../../parts/game/seats";
import { LEVELS, levelTitle, terms } from "../../parts/game/terms";
import { MusicPicker } from "../../parts/music/MusicPicker";
import { rememberOpponent } from "../../parts/setup/setup";
import { confirm } from "../../ui/confirm";
import { Icon } from "../../ui/Icon";
import { attempt, notify } from "../../ui/notice";
import type { GameProps } from "./session";
import "./series.css";

/** Among the computer's levels in the list of opponents, this value stands for a person. */
const PERSON = "person";

/** What lasts from game to game: the music, the score and the opponent. A short phone shows only the first row. */
export function Series({ session, game }: GameProps) {
  const choosesOpponent = isSeated(game) && !isOnline(game);
  return (
    <div class="card rows series">
      <MusicPicker />
      {!game.tournament && <ScoreRow session={session} game={game} />}
      {!choosesOpponent && <TermsRow game={game} />}
      {choosesOpponent && game.status !== "over" && <OpponentRow session={session} game={game} />}
    </div>
  );
}

function TermsRow({ game }: { game: Game }) {
  return (
    <div class="row">
      <span class="row-choice">
        <span class="row-label">{t("series-game")}</span>
        {terms(game)}
      </span>
    </div>
  );
}

function OpponentRow({ session, game }: GameProps) {
  const isLocked = game.moves.length > 0;
  const current = String(game.players[other(game.host)]?.level ?? PERSON);

  async function change(select: HTMLSelectElement) {
    const chosen: NewOpponent =
      select.value === PERSON ? { opponent: "local" } : { opponent: "computer", level: Number(select.value) };

    // The list shows who is seated, which changes only once the server agrees.
    select.value = current;
    await session.send((id) => changeOpponent(id, chosen));
    rememberOpponent(game.rules, chosen);
    if (hasScore(game)) notify(t("series-score-kept"));
  }

  return (
    <div class="row">
      <label class="row-choice">
        <span class="row-label">{t("series-opponent")}</span>
        <select
          value={current}
          disabled={isLocked}
          aria-describedby={isLocked ? "opponent-locked" : undefined}
          onChange={({ currentTarget }) => attempt(() => change(currentTarget))}
        >
          <option value={PERSON}>{t("series-person")}</option>
          <optgroup label={t("series-computer")}>
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {levelTitle(level)}
              </option>
            ))}
          </optgroup>
        </select>
      </label>
      {isLocked && (
        <small class="locked" title={t("series-locked-detail")}>
          <Icon name="lock" />
          <span>{t("series-locked")}</span>
          <span id="opponent-locked" hidden>
            {t("series-locked-detail")}
          </span>
        </small>
      )}
    </div>
  );
}

function ScoreRow({ session, game }: GameProps) {
  const { tally } = game;
  const [first, second] = seatOrder(game);

  async function clear() {
    const question = () => ({
      title: t("series-clear-question"),
      detail: t("series-clear-detail"),
      yes: t("series-clear"),
    });
    if (await confirm(question)) await session.send(clearTally);
  }

  return (
    <div class="row">
      <span class="row-choice">
        <span class="row-label">{t("series-title")}</span>
        <span class="tally">
          <b>
            {tally[first]} – {tally[second]}
          </b>{" "}
          <span class="soft">· {t("series-draws", { count: tally.draws })}</span>
        </span>
      </span>
      {isSeated(game) && hasScore(game) && (
        <button type="button" class="row-button" onClick={() => attempt(clear)}>
          {t("series-clear")}
        </button>
      )}
    </div>
  );
}
