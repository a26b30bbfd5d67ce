import { useRef } from "preact/hooks";
import type { Game, Mark } from "../../backend/types";
import { other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { ownMark } from "./seats";
import "./finale.css";

const SPARKS = Array.from({ length: 36 }, (_, index) => index);
/** The golden angle spreads any number of sparks evenly. */
const TURN = 137.5;

/** The winner's sparks, for those who saw the game end and did not lose it. */
export function Finale({ game }: { game: Game }) {
  const witnessed = useRef(game.status === "playing").current;
  const winner = game.result;
  if (!witnessed || !winner || winner === "draw" || ownMark(game) === other(winner)) return null;
  return <Sparks mark={winner} />;
}

/** A burst of marks over the board. */
export function Sparks({ mark }: { mark: Mark }) {
  return (
    <div class="finale">
      {SPARKS.map((spark) => (
        <i key={spark} style={{ "--angle": `${spark * TURN}deg`, "--reach": Math.sqrt((spark + 4) / SPARKS.length) }}>
          <MarkIcon mark={mark} />
        </i>
      ))}
    </div>
  );
}
