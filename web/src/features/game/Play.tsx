import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { getRecord } from "../../backend/games";
import type { Effect, Game } from "../../backend/types";
import { Board } from "../../board/Board";
import { frameOf, other } from "../../board/frame";
import { MoveList } from "../../board/MoveList";
import { Stage } from "../../board/Stage";
import { whyNot } from "../../board/words";
import { download } from "../../browser/download";
import { useTitle } from "../../browser/title";
import { language, t } from "../../i18n";
import { Finale } from "../../parts/game/Finale";
import { isMyTurn, isOnline, isSeated, nameOf, ownMark, seatOrder, who } from "../../parts/game/seats";
import { outlook } from "../../parts/game/sentences";
import { useSounds } from "../../parts/game/useSounds";
import { InstallOffer } from "../../parts/install/InstallOffer";
import { playEffect } from "../../sound";
import { IconButton } from "../../ui/Icon";
import { attempt, notify } from "../../ui/notice";
import { useLoad } from "../../ui/useLoad";
import { Actions } from "./Actions";
import { GuideCard } from "./GuideCard";
import { lessonAt } from "./guide";
import { HintCard } from "./HintCard";
import { Players } from "./Players";
import { Prompt } from "./Prompt";
import { ResultSheet } from "./ResultSheet";
import { Series } from "./Series";
import { SpokenStatus, Status } from "./Status";
import type { GameProps } from "./session";
import { Toss } from "./Toss";
import { useBoardFocus } from "./useBoardFocus";
import { useGuide } from "./useGuide";
import { useHint } from "./useHint";
import { useShownPly } from "./useShownPly";

/** A game with both seats taken, for its players and for anyone who watches. */
export function Play({ session, game }: GameProps) {
  const [ply, stepTo] = useShownPly(game);
  const [pointed, setPointed] = useState<Effect>();
  const [refusal, setRefusal] = useState<string>();

  const plies = game.history.length;
  const tossing = session.tossing.value;
  const isPending = session.moves.pending.value !== null;
  const isUnsent = isPending && session.isCut.value;
  // Until a move arrives it is still its player's turn, and their clock runs.
  const confirmed = (isUnsent && session.shown.value) || game;
  // During the toss no board or card is lit, which would give its outcome away.
  const frame = tossing ? { ...frameOf(game, ply), turn: null } : frameOf(game, ply);
  const mayMove = ply === plies && isMyTurn(game) && !tossing;

  const isOver = game.status === "over";
  const sawPlay = useRef(!isOver).current;

  const opponent = who(game, other(game.turn));
  const status = { game, ply, tossing, isUnsent, refusal, outlook: pointed && outlook(game.rules, opponent, pointed) };

  const hint = useHint(session, game, ply);
  const isGuided = useGuide(game) && ply === plies && !tossing && !hint.words;
  const lesson = isGuided ? lessonAt(game, pointed) : undefined;

  const boardContainer = useBoardFocus(game, tossing);
  useSounds(game);
  useTitle(titleOf(game));
  // A refusal stays for as long as its reason does.
  useLayoutEffect(() => setRefusal(undefined), [plies, game.status, isPending && isMyTurn(game), language.value]);

  async function pick(move: string, option: Effect | undefined) {
    if (ply < plies) return stepTo(plies);
    if (option) return session.play(option);
    // A refusal would take the place of how the game ended.
    if (isOver) return;

    setRefusal(whyRefused(game, move, isPending));
    playEffect("refused");
  }

  function point(option: Effect | undefined) {
    setPointed(option);
    if (option) setRefusal(undefined);
  }

  return (
    <Stage
      head={
        <>
          <Players
            session={session}
            game={confirmed}
            frame={isUnsent ? frameOf(confirmed) : frame}
            isCut={session.connection.isCut.value}
          />
          {!isOver && <Status {...status} />}
          <SpokenStatus {...status} />
        </>
      }
      board={
        <>
          <div ref={boardContainer} class={isUnsent && ply === plies ? "unsent" : undefined} inert={tossing}>
            <Board
              frame={frame}
              options={mayMove ? game.options : []}
              onPick={(move, option) => attempt(() => pick(move, option))}
              onPoint={point}
              {...hint.pointers}
              {...lesson?.drawing}
            />
          </div>
          {tossing && <Toss game={game} onEnd={() => session.endToss()} />}
          <Finale game={game} />
        </>
      }
    >
      {isOver ? (
        <ResultSheet session={session} game={game} status={<Status {...status} />} isFresh={sawPlay} />
      ) : (
        <>
          <Prompt session={session} game={game} />
          <Actions session={session} game={game} hint={hint} />
          <HintCard hint={hint} />
          {lesson && <GuideCard lesson={lesson} />}
        </>
      )}
      {isOnline(game) && <Online session={session} game={game} />}
      <MoveList history={game.history} first={game.first} ply={ply} onStep={stepTo}>
        <DownloadRecord game={game} />
      </MoveList>
      <Series session={session} game={game} />
      <InstallOffer game={game} />
    </Stage>
  );
}

/** If their script cannot be had, the game does without them. */
const loadOnlineExtras = () => import("./onlineExtras").catch(() => undefined);

function Online({ session, game }: GameProps) {
  const mark = ownMark(game);
  const extras = useLoad(mark ? loadOnlineExtras : null, []).answer;

  // A club's personal code takes the seat along.
  const hadSeat = useRef(mark !== undefined).current;
  useEffect(() => {
    if (hadSeat && !mark && game.tournament) notify(t("status-seat-moved"));
  }, [mark]);

  return extras && mark ? <extras.OnlineExtras session={session} game={game} mark={mark} /> : null;
}

function titleOf(game: Game): string {
  if (isOnline(game) && isMyTurn(game)) return t("game-title-your-move");

  const [first, second] = seatOrder(game);
  return t("game-title", { first: nameOf(game, first), second: nameOf(game, second) });
}

function whyRefused(game: Game, move: string, isPending: boolean): string {
  if (!isSeated(game)) return t("status-watching");
  if (!isMyTurn(game)) return t("status-not-your-turn");

  // At one screen, a tap that was kept for later would be played for the other person.
  return isPending ? t("status-move-pending") : whyNot(frameOf(game), move);
}

function DownloadRecord({ game }: { game: Game }) {
  const save = async () => download(`ninefold-${game.id}.txt`, await getRecord(game));
  return <IconButton icon="download" label={t("action-download")} onClick={() => attempt(save)} />;
}
