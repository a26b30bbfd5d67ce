import { useLayoutEffect } from "preact/hooks";
import { forfeitGame } from "../../backend/games";
import type { Game, Mark } from "../../backend/types";
import { other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { hasMoved, isOnline, isSeated, nameOf, ownMark, seatOrder, shortName } from "../../parts/game/seats";
import { noteHelp } from "../../parts/player/help";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { choose, confirm, withdrawQuestion } from "../../ui/confirm";
import { Link } from "../../ui/Link";
import type { GameProps } from "./session";
import type { Hinting } from "./useHint";
import "./actions.css";

interface Props extends GameProps {
  hint: Hinting;
}

/** One row of buttons, in the same place throughout a game. */
export function Actions(props: Props) {
  const { game } = props;
  const Row = rowFor(game);

  // A clock, the opponent or another tab may end the game, or change its seats, behind an open question.
  useLayoutEffect(() => withdrawQuestion, [ownMark(game)]);

  return (
    <div class="buttons actions">
      <Row {...props} />
    </div>
  );
}

function rowFor(game: Game) {
  if (!isSeated(game)) return Watching;
  return isOnline(game) ? InOnlineGame : InLocalGame;
}

const hasOffered = (game: Game) => game.offer !== null && game.you.includes(game.offer.by);

/** At one screen, or against the computer. */
function InLocalGame({ session, game, hint }: Props) {
  async function newGame() {
    const question = () => ({
      title: t("action-new-game-question"),
      detail: t("action-new-game-detail"),
      yes: t("action-new-game"),
    });
    if (game.moves.length === 0 || (await confirm(question))) await session.post("rematch");
  }

  async function askForHint() {
    await hint.ask();
    noteHelp(game);
  }

  return (
    <>
      <Button disabled={!hint.available} onClick={askForHint}>
        {t("action-hint")}
      </Button>
      <TakeBack session={session} game={game} />
      <Forfeit session={session} game={game} />
      <Button onClick={newGame}>{t("action-new-game-short")}</Button>
    </>
  );
}

function InOnlineGame({ session, game }: Props) {
  const bothHaveMoved = game.moves.length >= 2;
  return (
    <>
      {!game.tournament && <TakeBack session={session} game={game} />}
      <Button disabled={!bothHaveMoved || hasOffered(game)} onClick={() => session.post("draw")}>
        {t("action-draw")}
      </Button>
      {bothHaveMoved || game.tournament ? (
        <Forfeit session={session} game={game} />
      ) : (
        <Button onClick={() => session.post("abort")}>{t("action-abort")}</Button>
      )}
    </>
  );
}

function TakeBack({ session, game }: GameProps) {
  // While the opponent asks for one, the same request would grant theirs.
  const isBarred = hasOffered(game) || game.offer?.kind === "takeback";

  async function takeBack() {
    await session.post("takeback");
    noteHelp(game);
  }

  return (
    <Button disabled={!hasMoved(game) || isBarred} onClick={takeBack}>
      {t("action-take-back")}
    </Button>
  );
}

function Forfeit({ session, game }: GameProps) {
  async function forfeit() {
    const own = ownMark(game);
    const loser = await (own ? askToForfeit(game, own) : askWhoForfeits(game));
    if (loser) await session.send((id) => forfeitGame(id, loser));
  }

  return <Button onClick={forfeit}>{t("action-forfeit")}</Button>;
}

async function askToForfeit(game: Game, own: Mark): Promise<Mark | undefined> {
  const isAgreed = await confirm(() => ({
    title: t("action-forfeit-question"),
    detail: t("action-forfeit-detail", { winner: nameOf(game, other(own)) }),
    yes: t("action-forfeit"),
  }));
  return isAgreed ? own : undefined;
}

/** At one screen either person may have pressed the button, whoever is to move. */
async function askWhoForfeits(game: Game): Promise<Mark | undefined> {
  const marks = seatOrder(game);
  const choice = await choose(() => ({
    title: t("action-forfeit-who"),
    detail: t("action-forfeit-who-detail"),
    choices: marks.map((mark) => (
      <span key={mark} class={classes("forfeiter", mark)}>
        <MarkIcon mark={mark} />
        <span class="unseen">{markName(mark)}</span> <bdi>{shortName(game, mark)}</bdi>
      </span>
    )),
  }));
  return choice === undefined ? undefined : marks[choice];
}

function Watching() {
  return (
    <Link class="button" href="/">
      {t("shell-to-start")}
    </Link>
  );
}
