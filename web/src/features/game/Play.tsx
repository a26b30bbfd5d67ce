import { useLayoutEffect, useState } from "preact/hooks";
import { recordAddress } from "../../backend/games";
import type { Effect, Game } from "../../backend/types";
import { Board } from "../../board/Board";
import { frameOf, other, whyNot } from "../../board/frame";
import { MoveList } from "../../board/MoveList";
import { Stage } from "../../board/Stage";
import { useTitle } from "../../browser/navigation";
import { Finale } from "../../parts/game/Finale";
import { isOnline, nameOf, seatOrder, who } from "../../parts/game/seats";
import { outlook } from "../../parts/game/sentences";
import { useSounds } from "../../parts/game/useSounds";
import { playEffect } from "../../sound";
import { actionText, statusText } from "../../strings/game";
import { Icon } from "../../ui/Icon";
import { attempt } from "../../ui/notice";
import { Actions } from "./Actions";
import { HintCard } from "./HintCard";
import { Players } from "./Players";
import { Prompt } from "./Prompt";
import { Series } from "./Series";
import { Status } from "./Status";
import { Toss } from "./Toss";
import type { Table } from "./table";
import { useHint } from "./useHint";
import "./game.css";

export interface AtTable {
  table: Table;
  game: Game;
}

const isMyTurn = (game: Game) => game.status === "playing" && game.you.includes(game.turn);

/** A game with both seats taken, for its players and for anyone who watches. */
export function Play({ table, game }: AtTable) {
  const plies = game.history.length;
  const [past, setPast] = useState<number | null>(null);
  const [pointed, setPointed] = useState<Effect>();
  const [refusal, setRefusal] = useState<string>();
  const ply = Math.min(past ?? plies, plies);
  const frame = frameOf(game, ply);
  const tossing = table.tossing.value;
  const [near, far] = seatOrder(game);
  const hint = useHint(table, game, ply);

  useSounds(game);
  useTitle(
    isOnline(game) && isMyTurn(game)
      ? statusText.yourTurnTitle
      : statusText.versus(nameOf(game, near), nameOf(game, far)),
  );
  useLayoutEffect(() => {
    setPast(null);
    setRefusal(undefined);
  }, [plies, game.status]);

  async function pick(move: string, option: Effect | undefined) {
    if (ply < plies) return setPast(null);
    if (option) return table.play(option);
    // At one screen, the next player can be quicker than the answer that brings their options.
    if (game.you.length === 2) await table.settled();
    const current = table.game.peek() ?? game;
    const late = isMyTurn(current) && current.options.find((legal) => legal.move === move);
    if (late) return table.play(late);
    setRefusal(refuse(current, move));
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
          <Players game={game} frame={tossing ? { ...frame, turn: null } : frame} />
          <Status
            game={game}
            ply={ply}
            tossing={tossing}
            refusal={refusal}
            outlook={pointed && outlook(game.rules, who(game, other(game.turn)), pointed)}
          />
        </>
      }
      board={
        <>
          <div inert={tossing}>
            <Board
              frame={tossing ? { ...frame, turn: null } : frame}
              options={ply === plies && isMyTurn(game) && !tossing ? game.options : []}
              onPick={(move, option) => attempt(() => pick(move, option))}
              onPoint={point}
              {...hint.pointers}
            />
          </div>
          {tossing && <Toss game={game} onEnd={table.endToss} />}
          <Finale game={game} />
        </>
      }
    >
      <Prompt table={table} game={game} />
      <Actions table={table} game={game} hint={hint} />
      <HintCard hint={hint} />
      <MoveList history={game.history} first={game.first} ply={ply} onStep={setPast}>
        <a
          class="icon-button"
          href={recordAddress(game.id)}
          download={`ninefold-${game.id}.txt`}
          aria-label={actionText.download}
          title={actionText.download}
        >
          <Icon name="download" />
        </a>
      </MoveList>
      <Series table={table} game={game} />
    </Stage>
  );
}

function refuse(game: Game, move: string): string {
  if (game.status === "over" || isMyTurn(game)) return whyNot(frameOf(game), move);
  return game.you.length > 0 ? statusText.notYourTurn : statusText.watching;
}
