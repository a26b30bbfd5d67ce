import type { Game } from "../../backend/types";
import { ending, headline, lastMove } from "../../parts/game/sentences";
import { useNow } from "../../parts/game/useNow";
import { statusText as text, tossText } from "../../strings/game";
import { duration } from "../../strings/terms";
import { classes } from "../../ui/classes";

/** A first move's deadline is mentioned only when it is near. */
const WARN_WITHIN = 20;

interface Props {
  game: Game;
  /** How many moves the board shows. */
  ply: number;
  tossing: boolean;
  /** Why the last click did nothing. */
  refusal: string | undefined;
  /** What the move that is pointed at would do. */
  outlook: string | undefined;
}

/** Says in words what the board shows, to the eye and to a screen reader. */
export function Status({ game, ply, tossing, refusal, outlook }: Props) {
  const now = useNow(game.status === "playing" ? 250 : null);
  const plies = game.history.length;
  const over = game.status === "over" && ply === plies;
  const elapsed = Math.max(0, (game.ended_at ?? now) - (game.started_at ?? now));
  const secondsLeft = game.abort_at ? Math.max(0, Math.ceil((game.abort_at - now) / 1000)) : Infinity;
  const warning = secondsLeft <= WARN_WITHIN ? text.firstMoveDue(secondsLeft) : undefined;

  const title = tossing ? tossText.tossing : ply < plies ? text.past(ply, plies) : headline(game);
  const news = tossing ? "" : (over && ending(game)) || lastMove(game, ply);
  const heard = over && plies > 0 ? [lastMove(game), title, news] : [news, title];

  return (
    <div class={classes("status", over && "over", over && game.result)}>
      <h1>{title}</h1>
      <p class={classes(refusal && "refusal")}>{refusal ?? outlook ?? warning ?? news}</p>
      <span role="timer" aria-label={text.timer}>
        {duration(tossing ? 0 : elapsed / 1000)}
      </span>
      <div class="unseen" role="status">
        {refusal ?? text.spoken(heard)}
      </div>
      <div class="unseen" aria-live="polite">
        {outlook}
      </div>
    </div>
  );
}
