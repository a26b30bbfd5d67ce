import { useEffect, useRef, useState } from "preact/hooks";
import { getInvitation, seekGame } from "../../backend/games";
import { identify } from "../../backend/identity";
import { challenges } from "../../backend/inbox";
import type { Game } from "../../backend/types";
import { other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { isLoopback } from "../../browser/address";
import { navigate } from "../../browser/navigation";
import { useTitle } from "../../browser/title";
import { t } from "../../i18n";
import { openGame } from "../../parts/game/open";
import { isSeated, nameOf } from "../../parts/game/seats";
import { rulesSummary, terms } from "../../parts/game/terms";
import { OnlineName } from "../../parts/setup/NameField";
import { ownName, playComputer } from "../../parts/setup/setup";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { classes } from "../../ui/classes";
import { copy } from "../../ui/copy";
import { Form } from "../../ui/Form";
import { Link } from "../../ui/Link";
import { Waiting } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import type { GameProps, GameSession } from "./session";
import "./lobby.css";

const SUGGEST_COMPUTER_AFTER = 5000;

/** A game with an open seat. */
export function Lobby({ session, game }: GameProps) {
  const { title, Body } = contentFor(game);
  useTitle(title);

  return (
    <main class="card lobby">
      <div class={classes("lobby-marks", game.status !== "over" && "expecting")}>
        <MarkIcon mark={game.host} />
        <MarkIcon mark={other(game.host)} />
      </div>
      <h1>{title}</h1>
      <p class="lobby-terms">{terms(game)}</p>
      <Body session={session} game={game} />
      {session.isCut.value && <p role="alert">{t("cut-reconnecting")}</p>}
    </main>
  );
}

function contentFor(game: Game) {
  if (game.paired && isSeated(game)) {
    // A seek with a next game has been paired, and its socket is about to bring that game.
    const hasEnded = game.status === "over" && !game.next;
    return hasEnded
      ? { title: t("lobby-search-ended"), Body: SearchEnded }
      : { title: t("lobby-searching"), Body: Search };
  }
  if (game.status === "waiting" && game.invited && isSeated(game)) {
    return { title: t("lobby-challenged", { name: game.invited }), Body: Challenging };
  }
  if (game.status === "over") return { title: t("lobby-closed"), Body: Closed };
  if (!isSeated(game)) return { title: t("lobby-invites", { name: nameOf(game, game.host) }), Body: Welcome };
  return { title: t("lobby-invite"), Body: Invitation };
}

function Challenging({ session }: GameProps) {
  return (
    <>
      <p class="soft">{t("lobby-challenged-detail")}</p>
      <Cancel session={session} />
    </>
  );
}

function whyClosed({ invited, challenge_declined }: Game): string {
  if (!invited) return t("lobby-closed-detail");
  return challenge_declined ? t("lobby-declined", { name: invited }) : t("lobby-withdrawn");
}

function Closed({ game }: GameProps) {
  return (
    <>
      <p class="soft">{whyClosed(game)}</p>
      <Link class="button primary" href="/">
        {t("shell-to-start")}
      </Link>
    </>
  );
}

function SearchEnded({ game: { rules, clock } }: GameProps) {
  async function searchAgain() {
    const control = clock ? { seconds: clock.seconds, increment: clock.increment } : undefined;
    openGame(await seekGame({ rules, clock: control }), { replace: true });
  }

  return (
    <>
      <p class="soft" role="status">
        {t("lobby-search-ended-detail")}
      </p>
      <div class="buttons">
        <Link class="button" href="/">
          {t("action-home")}
        </Link>
        <Button primary onClick={searchAgain}>
          {t("lobby-search-again")}
        </Button>
      </div>
    </>
  );
}

function Cancel({ session, label = t("shell-cancel") }: { session: GameSession; label?: string }) {
  async function cancel() {
    await session.post("cancel");
    navigate("/", { replace: true });
  }

  return <Button onClick={cancel}>{label}</Button>;
}

function Welcome({ session, game }: GameProps) {
  async function join() {
    await identify(ownName.value.trim());
    await session.post("join");
  }

  return (
    <Form onSubmit={join}>
      {!game.players[game.host]?.account && <small>{t("lobby-host-is-guest")}</small>}
      <p class="soft">
        {rulesSummary(game.rules)} <Link href="/rules">{t("shell-rules")}</Link>
      </p>
      <OnlineName />
      <button type="submit" class="button primary">
        {t("lobby-join")}
      </button>
      {challenges.value.some((challenge) => challenge.game === game.id) && <Decline session={session} game={game} />}
    </Form>
  );
}

/** Whoever keeps challenging can be blocked from here. */
function Decline({ session, game }: GameProps) {
  async function blockHost() {
    const { block } = await import("../../backend/people");
    await block({ game: game.id });
    navigate("/friends", { replace: true });
  }

  return (
    <div class="buttons">
      <Cancel session={session} label={t("prompt-decline")} />
      <Button onClick={blockHost}>{t("lobby-block")}</Button>
    </div>
  );
}

function Invitation({ session, game }: GameProps) {
  const loading = useLoad(() => getInvitation(game.id), [game.id]);
  const field = useRef<HTMLInputElement>(null);
  const { url = "", qr } = loading.answer ?? {};

  // Closing the share sheet rejects, and is no failure.
  const share = () => navigator.share({ url }).catch(() => {});

  return (
    <>
      {loading.problem ? (
        <Waiting loading={loading} failure={t("lobby-link-failed")} />
      ) : (
        <div class="qr">{qr && <img src={qr} alt={t("lobby-qr")} />}</div>
      )}
      <p class="soft">{t(isLoopback(url) ? "lobby-only-here" : "lobby-invite-detail")}</p>
      <CopyField ref={field} label={t("lobby-link")} value={url} />
      <div class="buttons">
        <Cancel session={session} />
        {"share" in navigator && (
          <Button disabled={!url} onClick={share}>
            {t("lobby-share")}
          </Button>
        )}
        <Button primary disabled={!url} onClick={() => copy(field.current)}>
          {t("lobby-copy")}
        </Button>
      </div>
    </>
  );
}

function Search({ session, game }: GameProps) {
  const [hasWaitedLong, setHasWaitedLong] = useState(false);

  useEffect(() => {
    const suggestion = setTimeout(() => setHasWaitedLong(true), SUGGEST_COMPUTER_AFTER);
    return () => clearTimeout(suggestion);
  }, []);

  async function giveUpForComputer() {
    await session.post("cancel");
    await playComputer({ rules: game.rules }, { replace: true });
  }

  const news = hasWaitedLong ? "lobby-nobody" : "lobby-searching-detail";

  return (
    <>
      <p class="soft lobby-news" role="status">
        {t(session.isCut.value ? "lobby-search-cut" : news)}
      </p>
      <div class="buttons">
        <Cancel session={session} />
        <Button primary={hasWaitedLong} onClick={giveUpForComputer}>
          {t("lobby-play-computer")}
        </Button>
      </div>
    </>
  );
}
