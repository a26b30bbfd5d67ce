import { useEffect, useRef, useState } from "preact/hooks";
import { createGame, getInvitation } from "../../backend/games";
import { identify, loadMe } from "../../backend/identity";
import { other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { navigate, useTitle } from "../../browser/navigation";
import { t } from "../../i18n";
import { openGame } from "../../parts/game/open";
import { nameOf } from "../../parts/game/seats";
import { OnlineName } from "../../parts/setup/NameField";
import { levelFor, ownName } from "../../parts/setup/setup";
import { promptText, lobbyText as text } from "../../strings/game";
import { rulesSummary, terms } from "../../strings/terms";
import { Button } from "../../ui/Button";
import { copy } from "../../ui/copy";
import { Form } from "../../ui/Form";
import { attempt } from "../../ui/notice";
import { useLoad } from "../../ui/useLoad";
import type { AtTable } from "./Play";
import "./lobby.css";

const LOOPBACK = /^http:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;
const PAIR_EVERY = 2000;
const LONELY_AFTER = 5000;

/** A game with an open seat. */
export function Lobby({ table, game }: AtTable) {
  const [title, Body] =
    game.status === "over"
      ? [text.closed, Closed]
      : game.you.length === 0
        ? [text.invites(nameOf(game, game.host)), Welcome]
        : game.paired
          ? [text.searching, Search]
          : [text.invite, Link];
  useTitle(title);
  return (
    <main class="card lobby">
      <div class={game.status === "over" ? "lobby-marks" : "lobby-marks expecting"}>
        <MarkIcon mark={game.host} />
        <MarkIcon mark={other(game.host)} />
      </div>
      <h1>{title}</h1>
      <p class="lobby-terms">{terms(game)}</p>
      <Body table={table} game={game} />
      {!table.connected.value && <p role="alert">{promptText.reconnecting}</p>}
    </main>
  );
}

function Closed() {
  return (
    <>
      <p class="soft">{text.closedDetail}</p>
      <a class="button primary" href="/">
        {t("shell-to-start")}
      </a>
    </>
  );
}

function Cancel({ table }: Pick<AtTable, "table">) {
  return (
    <Button onClick={() => table.post("cancel").then(() => navigate("/", { replace: true }))}>
      {t("shell-cancel")}
    </Button>
  );
}

function Welcome({ table, game }: AtTable) {
  useEffect(() => void attempt(loadMe), []);
  return (
    <Form onSubmit={() => identify(ownName.value.trim()).then(() => table.post("join"))}>
      <p class="soft">
        {rulesSummary[game.rules]} <a href="/rules">{t("shell-rules")}</a>
      </p>
      <OnlineName />
      <button type="submit" class="button primary">
        {text.join}
      </button>
    </Form>
  );
}

function Link({ table, game }: AtTable) {
  const { answer: invitation } = useLoad(() => getInvitation(game.id), [game.id]);
  const field = useRef<HTMLInputElement>(null);
  const url = invitation?.url ?? "";

  return (
    <>
      <div class="qr">{invitation && <img src={invitation.qr} alt={text.qr} />}</div>
      <p class="soft">{LOOPBACK.test(url) ? text.onlyHere : text.inviteDetail}</p>
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={text.link}
        value={url}
        onFocus={() => field.current?.select()}
      />
      <div class="buttons">
        <Cancel table={table} />
        {"share" in navigator && <Button onClick={() => navigator.share({ url }).catch(() => {})}>{text.share}</Button>}
        <Button primary disabled={!invitation} onClick={() => copy(field.current)}>
          {text.copy}
        </Button>
      </div>
    </>
  );
}

function Search({ table, game }: AtTable) {
  const [lonely, setLonely] = useState(false);
  useEffect(() => {
    // A try that fails needs no word: the next is near, and a lost connection has its own sign.
    const tries = setInterval(() => table.post("pair").catch(() => {}), PAIR_EVERY);
    const patience = setTimeout(() => setLonely(true), LONELY_AFTER);
    return () => {
      clearInterval(tries);
      clearTimeout(patience);
    };
  }, []);

  async function playComputer() {
    await table.post("cancel");
    const { rules } = game;
    const next = await createGame({ rules, opponent: "computer", level: levelFor(rules).value });
    openGame(next, { replace: true });
  }

  return (
    <>
      <p class="soft lobby-news" role="status">
        {lonely ? text.nobody : text.patience}
      </p>
      <div class="buttons">
        <Cancel table={table} />
        <Button primary={lonely} onClick={playComputer}>
          {text.computer}
        </Button>
      </div>
    </>
  );
}
